//! `try`, and the statements that hide one: `using`, `lock` and the end of a `foreach`.

use super::Binder;
use super::operand::Receiver;
use crate::refusal::Result;
use crate::symbols::{Passing, Type};
use crate::tree::{Catch, Kind, Node, Prelude};
use cutaway_csharp_syntax::tree as syntax;

impl Binder<'_> {
    pub(super) fn try_statement(
        &mut self,
        body: &syntax::Stmt,
        catches: &[syntax::Catch],
        finally: Option<&syntax::Stmt>,
    ) -> Result<Node> {
        let mut node = self.statement(body)?;
        if !catches.is_empty() {
            if node.contains(&|part| matches!(part.kind, Kind::Yield)) {
                return self.invalid("`yield return` cannot stand in a `try` that has a `catch`.");
            }
            let (outer, mut caught) = (std::mem::replace(&mut self.frame.is_in_catch, true), Vec::new());
            let clauses = catches.iter().map(|clause| self.catch(clause, &mut caught));
            let clauses = [Ok(node)].into_iter().chain(clauses).collect::<Result<_>>();
            self.frame.is_in_catch = outer;
            node = Node::statement(Kind::Try, clauses?);
        }
        let Some(finally) = finally else {
            return if catches.is_empty() { self.invalid("`try` needs a `catch` or a `finally`.") } else { Ok(node) };
        };
        // No jump may leave a `finally`.
        let outer = (
            std::mem::take(&mut self.frame.breaks),
            std::mem::take(&mut self.frame.continues),
            std::mem::take(&mut self.frame.labels),
        );
        let flags = (
            std::mem::replace(&mut self.frame.is_in_finally, true),
            std::mem::replace(&mut self.frame.is_in_catch, false),
        );
        let handler = self.statement(finally);
        (self.frame.breaks, self.frame.continues, self.frame.labels) = outer;
        (self.frame.is_in_finally, self.frame.is_in_catch) = flags;
        Ok(Node::statement(Kind::Finally, vec![node, handler?]))
    }

    /// `caught` has the types that earlier clauses catch without a filter.
    fn catch(&mut self, written: &syntax::Catch, caught: &mut Vec<Type>) -> Result<Node> {
        let ty = written.ty.as_ref().map_or(Ok(Type::OBJECT), |ty| self.ty(ty))?;
        if let Some(named) = written
            .ty
            .as_ref()
            .filter(|_| !self.world.lineage(&ty).any(|base| self.world.is(&base, "System.Exception")))
        {
            self.require_layout(&ty)?;
            return self.at(named.span, |this| this.invalid(format!("{} is not an exception.", this.show(&ty))));
        }
        if self.world.lineage(&ty).any(|base| caught.contains(&base)) {
            let place = written.ty.as_ref().map_or(written.body.span, |named| named.span);
            return self.at(place, |this| this.invalid("An earlier `catch` already takes all of these exceptions."));
        }
        caught.extend(written.filter.is_none().then(|| ty.clone()));
        let ((exception, parts), variables) = self.scoped(|this| {
            let exception = written.name.as_ref().map(|name| this.declare(name, &ty)).transpose()?;
            let filter = written.filter.as_ref().map_or(Ok(Node::boolean(true)), |filter| this.condition(filter))?;
            if filter.awaits() {
                return this.invalid("`await` cannot stand in a `when` filter.");
            }
            Ok((exception, vec![filter, this.statement(&written.body)?]))
        })?;
        Ok(Node::statement(Kind::Catch(Catch { ty, exception, variables }.into()), parts).at(written.body.span))
    }

    pub(super) fn using_statement(
        &mut self,
        is_async: bool,
        resource: &syntax::Expr,
        body: &syntax::Stmt,
    ) -> Result<Node> {
        self.scoped_block(|this| match this.operand(resource)? {
            nothing if nothing.is_null() => Ok(vec![this.embedded(body)?]),
            operand => this.natural(operand).and_then(|value| this.using(value, is_async, body)),
        })
    }

    fn using(&mut self, value: Node, is_async: bool, body: &syntax::Stmt) -> Result<Vec<Node>> {
        let span = value.span;
        let kept = self.declare_hidden(&value.ty, "the resource of a `using`", span);
        let disposal = self.at(span, |this| this.dispose_resource(kept.clone(), is_async))?.at(span);
        Ok(vec![kept.assign(value), Node::statement(Kind::Finally, vec![self.embedded(body)?, disposal])])
    }

    pub(super) fn dispose_resource(&mut self, resource: Node, is_async: bool) -> Result<Node> {
        let (ty, interface) = (resource.ty.clone(), if is_async { "IAsyncDisposable" } else { "IDisposable" });
        match self.disposal(resource, is_async)? {
            Some(disposal) => Ok(disposal),
            None if self.world.may_have_member(&ty, if is_async { "DisposeAsync" } else { "Dispose" }) => {
                self.unsupported(&format!("Disposing of {}", self.show(&ty)))
            }
            None => self.invalid(format!("{} is not `{interface}`.", self.show(&ty))),
        }
    }

    /// An enumerator that is not known to be disposable may turn out to be, unless its type is sealed.
    pub(super) fn dispose_enumerator(&mut self, enumerator: Node, is_async: bool) -> Result<Option<Node>> {
        let is_open = self.world.definition(&enumerator.ty).is_none_or(|symbol| !symbol.is_sealed());
        let disposal = self.disposal(enumerator.clone(), is_async)?;
        if disposal.is_some() || is_async || !is_open {
            return Ok(disposal);
        }
        let mut prelude = Prelude::default();
        let probe = self.as_object(enumerator).wrap(Kind::As, self.world.required("System.IDisposable", &[])?);
        let disposable = self.store(&mut prelude, probe);
        prelude.effects.extend(self.disposal(disposable, false)?);
        Ok(Some(prelude.into_block()))
    }

    fn disposal(&mut self, resource: Node, is_async: bool) -> Result<Option<Node>> {
        let world = self.world;
        let (name, interface) =
            if is_async { ("DisposeAsync", "System.IAsyncDisposable") } else { ("Dispose", "System.IDisposable") };
        let value = self.unwrapped(resource.clone())?;
        let is_by_pattern = (is_async || world.is_ref_struct(&value.ty)) && self.has_member(&value.ty, name);
        let call = match world.supertypes(&value.ty).into_iter().find(|own| world.is(own, interface)) {
            _ if is_by_pattern => self.call_member(Receiver::Value(value), name, &[], Vec::new())?,
            Some(interface) => self.invoke_exactly(world.well_known(&interface, name, 0)?, vec![value])?,
            None => return Ok(None),
        };
        let call = if is_async { self.await_value(call)? } else { call };
        let is_present = self.is_present(resource)?;
        Ok(Some(if is_present.truth().is_some() { Node::block(vec![call]) } else { is_present.guard(call) }))
    }

    pub(super) fn lock(&mut self, object: &syntax::Expr, body: &syntax::Stmt) -> Result<Node> {
        let object = self.value(object)?;
        if self.world.is_value_type(&object.ty) {
            return self.invalid(format!("`lock` needs a reference, and {} is a value type.", self.show(&object.ty)));
        }
        let outer = std::mem::replace(&mut self.frame.is_in_lock, true);
        let node = self.scoped_block(|this| {
            if this.world.is(&object.ty, "System.Threading.Lock") {
                let scope = this.call(object, "EnterScope", Vec::new())?;
                return this.using(scope, false, body);
            }
            let (span, object) = (object.span, this.boxed_if_generic(object));
            let kept = this.declare_hidden(&object.ty, "the object of a `lock`", span);
            let is_taken = this.declare_hidden(&Type::BOOL, "whether a `lock` was taken", span);
            let enter = this
                .call_library(
                    "System.Threading.Monitor",
                    "Enter",
                    vec![kept.clone(), is_taken.clone().address(Passing::Ref)],
                )?
                .at(span);
            let exit = is_taken
                .clone()
                .guard(this.call_library("System.Threading.Monitor", "Exit", vec![kept.clone()])?.at(span));
            let protected = Node::statement(Kind::Finally, vec![Node::block(vec![enter, this.embedded(body)?]), exit]);
            Ok(vec![kept.assign(object), is_taken.assign(Node::boolean(false)), protected])
        });
        self.frame.is_in_lock = outer;
        node
    }
}
