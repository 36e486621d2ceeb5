//! Reads a script's syntax for the two things that Luau cannot guard while it runs.

use full_moon::ast::{self, Var};
use full_moon::node::Node;
use full_moon::tokenizer::TokenReference;
use full_moon::visitors::Visitor;

/// An assignment, inside a function, to a variable declared outside it.
#[derive(Clone, Debug)]
pub struct OuterWrite {
    /// The line that the function starts on.
    pub function: u32,
    pub variable: String,
    pub line: u32,
}

pub struct Scanned {
    pub outer_writes: Vec<OuterWrite>,
    /// The script with the same lines, in which `for … in` walks a bare table in sorted order.
    pub text: String,
}

/// Gives the line and cause if the script is not plain Lua.
pub fn scan(text: &str) -> Result<Scanned, (u32, String)> {
    let tree = full_moon::parse(text).map_err(|errors| {
        let line = errors.first().map_or(1, |error| error.range().0.line() as u32);
        (
            line,
            "this is not plain Lua: packs cannot use Luau's additions, such as `+=`, `continue` and types".to_owned(),
        )
    })?;
    let mut scanner = Scanner::default();
    scanner.visit_ast(&tree);
    if scanner.hides_ipairs {
        scanner.insertions.append(&mut scanner.around_ipairs);
    }
    scanner.insertions.sort_unstable();
    let (mut guarded, mut copied) = (String::new(), 0);
    for (offset, insertion) in scanner.insertions {
        guarded.extend([text.get(copied..offset).unwrap_or_default(), insertion]);
        copied = offset;
    }
    guarded += text.get(copied..).unwrap_or_default();
    Ok(Scanned { outer_writes: scanner.writes, text: guarded })
}

struct Scope {
    /// How many functions were open around it.
    depth: usize,
    /// The byte from which it holds. A loop's variables do not reach back into its own bounds.
    from: usize,
    variables: Vec<String>,
}

#[derive(Default)]
struct Scanner {
    scopes: Vec<Scope>,
    /// The starting line of each open function.
    functions: Vec<u32>,
    next_function: u32,
    writes: Vec<OuterWrite>,
    insertions: Vec<(usize, &'static str)>,
    /// `ipairs` needs no guard, unless the script has given that name to something else.
    around_ipairs: Vec<(usize, &'static str)>,
    hides_ipairs: bool,
}

fn line_of(node: &impl Node) -> u32 {
    node.start_position().map_or(0, |position| position.line() as u32)
}

fn byte_of(word: &TokenReference) -> usize {
    word.token().start_position().bytes()
}

fn is_call_of_ipairs(call: &ast::FunctionCall) -> bool {
    matches!(call.prefix(), ast::Prefix::Name(name) if name.token().to_string() == "ipairs")
        && matches!(call.suffixes().collect::<Vec<_>>()[..], [ast::Suffix::Call(ast::Call::AnonymousCall(_))])
}

impl Scanner {
    fn open<'a>(&mut self, from: usize, variables: impl IntoIterator<Item = &'a TokenReference>) {
        self.scopes.push(Scope { depth: self.functions.len(), from, variables: Vec::new() });
        self.declare(variables);
    }

    fn declare<'a>(&mut self, variables: impl IntoIterator<Item = &'a TokenReference>) {
        for variable in variables.into_iter().map(|variable| variable.token().to_string()) {
            self.hides_ipairs |= variable == "ipairs";
            if let Some(scope) = self.scopes.last_mut() {
                scope.variables.push(variable);
            }
        }
    }

    fn assign(&mut self, target: &TokenReference) {
        let variable = target.token().to_string();
        self.hides_ipairs |= variable == "ipairs";
        let holds = |scope: &&Scope| scope.from <= byte_of(target) && scope.variables.contains(&variable);
        // One that is in no scope is counted too. It matters only if a function turns out to have captured it.
        let depth = self.scopes.iter().rev().find(holds).map_or(0, |scope| scope.depth);
        let write =
            |function: &u32| OuterWrite { function: *function, variable: variable.clone(), line: line_of(target) };
        self.writes.extend(self.functions[depth..].iter().map(write));
    }
}

impl Visitor for Scanner {
    fn visit_block(&mut self, _: &ast::Block) {
        self.open(0, []);
    }

    fn visit_block_end(&mut self, _: &ast::Block) {
        self.scopes.pop();
    }

    fn visit_local_assignment_end(&mut self, node: &ast::LocalAssignment) {
        self.declare(node.names());
    }

    fn visit_assignment(&mut self, node: &ast::Assignment) {
        for target in node.variables() {
            if let Var::Name(name) = target {
                self.assign(name);
            }
        }
    }

    fn visit_local_function(&mut self, node: &ast::LocalFunction) {
        self.declare([node.name()]);
        self.next_function = line_of(node.function_token());
    }

    fn visit_function_declaration(&mut self, node: &ast::FunctionDeclaration) {
        if let ([name], None) = (&node.name().names().iter().collect::<Vec<_>>()[..], node.name().method_name()) {
            self.assign(name);
        }
        self.next_function = line_of(node);
    }

    fn visit_anonymous_function(&mut self, node: &ast::AnonymousFunction) {
        self.next_function = line_of(node);
    }

    fn visit_function_body(&mut self, node: &ast::FunctionBody) {
        self.functions.push(self.next_function);
        self.open(
            0,
            node.parameters()
                .iter()
                .filter_map(|parameter| if let ast::Parameter::Name(name) = parameter { Some(name) } else { None }),
        );
    }

    fn visit_function_body_end(&mut self, _: &ast::FunctionBody) {
        self.scopes.pop();
        self.functions.pop();
    }

    fn visit_numeric_for(&mut self, node: &ast::NumericFor) {
        self.open(byte_of(node.do_token()), [node.index_variable()]);
    }

    fn visit_numeric_for_end(&mut self, _: &ast::NumericFor) {
        self.scopes.pop();
    }

    fn visit_generic_for(&mut self, node: &ast::GenericFor) {
        self.open(byte_of(node.do_token()), node.names());
        let guard = [(node.in_token().token().end_position().bytes(), " __each("), (byte_of(node.do_token()), ") ")];
        let walked: Vec<&ast::Expression> = node.expressions().iter().collect();
        match walked[..] {
            [ast::Expression::FunctionCall(call)] if is_call_of_ipairs(call) => self.around_ipairs.extend(guard),
            _ => self.insertions.extend(guard),
        }
    }

    fn visit_generic_for_end(&mut self, _: &ast::GenericFor) {
        self.scopes.pop();
    }
}
