CREATE TABLE games (
    id TEXT PRIMARY KEY,
    created INTEGER NOT NULL, -- milliseconds since 1970, like every time here
    terms TEXT NOT NULL,      -- JSON, with the players' secrets
    rules TEXT NOT NULL       -- a variant file that depends on nothing
) STRICT;

-- A game is its terms and all that was done since. Rows are only ever added.
CREATE TABLE actions (
    game TEXT NOT NULL REFERENCES games,
    number INTEGER NOT NULL,
    made INTEGER NOT NULL,
    elapsed INTEGER NOT NULL, -- milliseconds on the mover's clock since the action before
    action TEXT NOT NULL,     -- JSON
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- The games in which the computer has to act, and which a restart must therefore wake.
CREATE TABLE awaiting_computer (game TEXT PRIMARY KEY REFERENCES games) STRICT, WITHOUT ROWID;

CREATE TABLE variants (
    id TEXT PRIMARY KEY,
    created INTEGER NOT NULL,
    source TEXT NOT NULL, -- as its inventor wrote it
    flattened TEXT NOT NULL
) STRICT;
