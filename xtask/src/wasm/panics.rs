//! Leaving out of a release the code that words a panic, since nothing there prints one.

use std::ops::Range;
use walrus::ir::{Instr, InstrSeq, Value, VisitorMut, dfs_pre_order_mut};
use walrus::{ConstExpr, DataKind};

/// A call that never returns is a panic, which ends in a trap. Each now traps at once.
pub fn trap_at_once(module: &mut walrus::Module) {
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut Shortcut, function, function.entry_block());
    }
    walrus::passes::gc::run(module);
    for id in Vec::from_iter(module.data.iter().map(walrus::Data::id)) {
        let data = module.data.get_mut(id);
        if let DataKind::Active {
            offset: ConstExpr::Value(Value::I32(address)),
            ..
        } = data.kind
        {
            blank_places(&mut data.value, address as usize);
        }
    }
}

/// Each panic's place in the source is four words: a file name's address and length, a line and a
/// column. Nothing reads them now, and zeros cost next to nothing to download.
fn blank_places(data: &mut [u8], address: usize) {
    let file_name = |at: usize| -> Option<Range<usize>> {
        let word = |at: usize| Some(u32::from_le_bytes(*data.get(at..)?.first_chunk()?) as usize);
        let start = word(at)?.checked_sub(address)?;
        let name = start..start + word(at + 4)? + 1;
        let text = str::from_utf8(data.get(name.clone())?)
            .ok()?
            .strip_suffix(".rs\0")?;
        (!text.contains('\0') && word(at + 8)? < 1 << 20 && word(at + 12)? < 1 << 10)
            .then_some(name)
    };
    let places = (0..data.len())
        .step_by(4)
        .filter_map(|at| Some([at..at + 16, file_name(at)?]));
    for bytes in Vec::from_iter(places.flatten()) {
        data[bytes].fill(0);
    }
}

struct Shortcut;

impl VisitorMut for Shortcut {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        let [.., (Instr::Call(_), _), (Instr::Unreachable(_), _)] = block.instrs[..] else {
            return;
        };
        let call = block.instrs.len() - 2;
        let is_argument = |it: &&(Instr, _)| matches!(it.0, Instr::Const(_) | Instr::LocalGet(_));
        let arguments = block.instrs[..call]
            .iter()
            .rev()
            .take_while(is_argument)
            .count();
        block.instrs.drain(call - arguments..=call);
    }
}
