//! A compiled method as pseudo-code: its inlinees merged in, and the fields of its stack objects turned into locals.

mod expressions;
mod names;

use crate::ir::{Action, BlockId, Compilation, Exit, LocalId, Site, Statement};
use crate::tree::{Node, Operator, Tree};
use crate::verdict::Placement;
use cutaway_clr::Loader;
use names::Names;
use rustc_hash::FxHashMap;

const MAX_DEFERRED: usize = 64;

pub use names::{member_name, method_label, type_label};

/// A statement or, without a site, a label.
pub struct ListingLine {
    pub text: String,
    pub site: Option<Site>,
    /// Where the object that it makes lives.
    pub placement: Option<Placement>,
}

struct Printer<'a> {
    loader: &'a Loader,
    code: &'a Compilation,
    names: Names,
    /// Temporaries with one use, which are printed where they are used unless something comes between.
    deferred: Vec<(LocalId, Tree, Site)>,
    labels: FxHashMap<BlockId, usize>,
    lines: Vec<ListingLine>,
}

/// At most `limit` lines, and whether there are more.
pub fn listing(loader: &Loader, code: &Compilation, limit: usize) -> (Vec<ListingLine>, bool) {
    let reachable = code.reachable();
    let live: Vec<_> = code.order.iter().copied().filter(|&id| reachable[id]).collect();
    let names = Names::new(loader, code, &live);
    let (deferred, labels, lines) = Default::default();
    let mut printer = Printer { loader, code, names, deferred, labels, lines };
    let shown: Vec<_> = live.iter().copied().filter(|&id| id == live[0] || printer.landing(id) == id).collect();
    let next = |index: usize| shown.get(index + 1).copied();
    let mut targets: Vec<_> = (0..shown.len()).flat_map(|index| printer.jumps(shown[index], next(index))).collect();
    tiny_sort::stable::sort(&mut targets);
    printer.labels = shown.iter().copied().filter(|id| targets.binary_search(id).is_ok()).zip(1..).collect();
    for (index, &id) in shown.iter().enumerate() {
        if printer.lines.len() <= limit {
            printer.block(id, next(index));
        }
    }
    let is_cut = printer.lines.len() > limit;
    printer.lines.truncate(limit);
    (printer.lines, is_cut)
}

impl Printer<'_> {
    /// Where a jump to this block ends up, past blocks with nothing to show.
    fn landing(&self, mut id: BlockId) -> BlockId {
        const MAX_HOPS: usize = 64;
        for _ in 0..MAX_HOPS {
            let block = &self.code.blocks[id];
            match block.exit {
                Exit::Jump(to) if block.label.is_none() && block.statements.iter().all(|it| self.is_silent(it)) => {
                    id = to
                }
                _ => break,
            }
        }
        id
    }

    /// The blocks that need a label on account of this one.
    fn jumps(&self, id: BlockId, next: Option<BlockId>) -> Vec<BlockId> {
        let exit = &self.code.blocks[id].exit;
        let targets = exit.successors().into_iter().map(|to| self.landing(to));
        targets.filter(|&to| Some(to) != next || matches!(exit, Exit::Switch(..))).collect()
    }

    fn is_silent(&self, statement: &Statement) -> bool {
        let is_removed = |index: usize| matches!(self.code.verdicts[index].placement, Placement::Removed(_));
        match &statement.action {
            Action::Assign(_, value) if matches!(value.operator, Operator::New(_)) => false,
            _ if statement.part_of.is_some_and(is_removed) => true,
            Action::Assign(local, _) => self.names.is_alias(*local),
            Action::NullCheck(_) => true,
            _ => false,
        }
    }

    fn line(&mut self, site: Option<Site>, text: String) {
        self.lines.push(ListingLine { text, site, placement: None });
    }

    fn block(&mut self, id: BlockId, next: Option<BlockId>) {
        let block = &self.code.blocks[id];
        let label = self.labels.get(&id).map(|number| format!("L{number}"));
        for label in block.label.map(String::from).into_iter().chain(label) {
            self.flush(|_| true);
            self.line(None, format!("{label}:"));
        }
        for statement in &block.statements {
            if !self.is_silent(statement) {
                self.statement(statement);
            }
        }
        let goto = |printer: &Self, to| format!("goto L{};", printer.labels.get(&printer.landing(to)).unwrap_or(&0));
        let is_next = |printer: &Self, to| Some(printer.landing(to)) == next;
        let texts = match &block.exit {
            Exit::Jump(to) if is_next(self, *to) => return,
            Exit::Jump(to) => vec![goto(self, *to)],
            &Exit::Branch(ref value, taken, other) => {
                let is_inverted = is_next(self, taken);
                let (to, otherwise) = if is_inverted { (other, taken) } else { (taken, other) };
                let test = format!("if ({}) {}", self.condition(value, !is_inverted), goto(self, to));
                let rest = (!is_next(self, otherwise)).then(|| goto(self, otherwise));
                (!is_next(self, to)).then_some(test).into_iter().chain(rest).collect()
            }
            Exit::Switch(value, targets) => {
                let case = |index| if index + 1 == targets.len() { "default".into() } else { format!("case {index}") };
                let cases: Vec<_> =
                    targets.iter().enumerate().map(|(at, &to)| format!("{}: {}", case(at), goto(self, to))).collect();
                vec![format!("switch ({}) {{ {} }}", self.expression(value), cases.join(" "))]
            }
            Exit::Return(value) => vec![self.keyword("return", value)],
            Exit::Throw(value) => vec![self.keyword("throw", value)],
            Exit::EndHandler => vec!["// end of the handler".into()],
        };
        self.flush(|_| true);
        texts.into_iter().for_each(|text| self.line(Some(block.exit_site), text));
    }

    fn keyword(&mut self, keyword: &str, value: &Option<Tree>) -> String {
        value.as_ref().map_or(format!("{keyword};"), |value| format!("{keyword} {};", self.expression(value)))
    }

    fn statement(&mut self, statement: &Statement) {
        let (site, mut placement) = (statement.site, None);
        let text = match &statement.action {
            Action::Assign(local, value) => {
                if let Operator::New(index) = value.operator {
                    placement = Some(self.code.verdicts[index].placement);
                    self.allocation(index, value)
                } else if self.names.is_passing(*local) && value.depth < 6 {
                    let value = self.with_deferred(value);
                    // Every statement looks through them, and one whose use is never printed would stay for good.
                    if self.deferred.len() == MAX_DEFERRED {
                        self.flush(|_| true);
                    }
                    return self.deferred.push((*local, value, site));
                } else {
                    let text = format!("{} = {};", self.names.of(*local), self.expression(value));
                    self.flush(|held| held.any(&|node: &Node| node.as_local() == Some(*local)));
                    text
                }
            }
            Action::Store(place, value) => {
                let (text, is_promoted) = (self.store(place, value), self.promoted(place).is_some());
                let names = &self.names;
                let is_own = |node: &Node| node.as_local().is_some_and(|local| names.is_promoted(local));
                let own: Vec<_> = self.deferred.iter().filter(|it| it.1.any(&is_own)).map(|it| it.1.clone()).collect();
                self.flush(
                    |held| if is_promoted { own.iter().any(|it| Tree::ptr_eq(it, held)) } else { held.reads_memory },
                );
                text
            }
            Action::Bind(delegate, target) => {
                format!("{}.Target = {};", self.operand(delegate), self.expression(target))
            }
            Action::Evaluate(value) | Action::NullCheck(value) => format!("{};", self.expression(value)),
            Action::Call(call, result) => {
                let call = &self.code.calls[*call];
                let text = self.call(call.method, &call.arguments);
                self.flush(|held| held.reads_memory);
                result.map_or(format!("{text};"), |local| format!("{} = {text};", self.names.of(local)))
            }
        };
        self.lines.push(ListingLine { text, site: Some(site), placement });
    }

    /// Prints the deferred temporaries whose value is about to go stale.
    fn flush(&mut self, is_stale: impl Fn(&Tree) -> bool) {
        while let Some(index) = self.deferred.iter().position(|(_, value, _)| is_stale(value)) {
            let (local, value, site) = self.deferred.remove(index);
            let text = format!("{} = {};", self.names.of(local), self.expression(&value));
            self.line(Some(site), text);
        }
    }

    /// Puts the deferred temporaries that a tree uses into it.
    fn with_deferred(&mut self, value: &Tree) -> Tree {
        const MAX_DEPTH: u32 = 12;
        let fits =
            |(local, held, _): &(LocalId, Tree, Site)| value.as_local() == Some(*local) && held.depth < MAX_DEPTH;
        if let Some(index) = self.deferred.iter().position(fits) {
            return self.deferred.remove(index).1;
        }
        let operands = value.operands.iter().map(|operand| self.with_deferred(operand)).collect();
        crate::tree::tree(value.operator.clone(), operands, value.holds)
    }
}
