CREATE TABLE evenings (
    id TEXT PRIMARY KEY,
    created INTEGER NOT NULL,
    revision INTEGER NOT NULL, -- rises with every change, and with the end of each of its games
    state TEXT NOT NULL,       -- JSON, with the secrets
    rules TEXT NOT NULL        -- a variant file that depends on nothing
) STRICT;

-- A score is written together with the action that ends its game, so that no crash comes between them.
CREATE TABLE evening_games (
    game TEXT PRIMARY KEY REFERENCES games,
    evening TEXT NOT NULL REFERENCES evenings,
    score REAL -- the first seat's
) STRICT, WITHOUT ROWID;

CREATE INDEX games_by_evening ON evening_games (evening);
