use std::ops::Index;

use oddchess_rules::Man;
use oddchess_rules::unstable::Rules;

/// Something for each kind in each army.
pub struct ByMan<T> {
    kinds: usize,
    items: Vec<T>,
}

impl<T> ByMan<T> {
    pub fn new(rules: &Rules, item: impl FnMut(Man) -> T) -> Self {
        let men = rules.army_ids().flat_map(|army| rules.kind_ids().map(move |kind| Man::new(army, kind)));
        Self { kinds: rules.kinds.len(), items: men.map(item).collect() }
    }
}

impl<T> Index<Man> for ByMan<T> {
    type Output = T;

    #[inline]
    fn index(&self, man: Man) -> &T {
        &self.items[man.army().index() * self.kinds + man.kind().index()]
    }
}
