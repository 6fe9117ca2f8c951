//! Tokens to a tree, by recursive descent. Whatever could be read in two ways is refused.

use super::expr::{Comparison, Expr, Function, Level, Operator, Variable};
use super::token::{Span, Token, tokens};
use super::{Formula, FormulaError, Mistake};

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Shape,
    Statement,
    Either,
}

struct Node {
    expr: Expr,
    span: Span,
    /// Its outermost operator, unless brackets are around it.
    operator: Option<Operator>,
}

type Parsed = Result<Node, FormulaError>;

impl Node {
    fn new(expr: Expr, span: Span) -> Self {
        Self { expr, span, operator: None }
    }

    fn number(self) -> Result<Expr, FormulaError> {
        match self.expr {
            Expr::Name(Variable::N) => Err(Mistake::Size.at(self.span)),
            expr if expr.is_statement() => Err(Mistake::NeedsNumber.at(self.span)),
            expr => Ok(expr),
        }
    }

    fn statement(self) -> Result<Expr, FormulaError> {
        if self.expr.is_statement() { Ok(self.expr) } else { Err(Mistake::NeedsStatement.at(self.span)) }
    }

    fn join(self, operator: Operator, right: Self) -> Parsed {
        let span = (self.span.0, right.span.1);
        let mixes = |other: Operator| other != operator && matches!(other.level(), Level::Bits | Level::Sum);
        if operator.level() == Level::Bits && self.operator.into_iter().chain(right.operator).any(mixes) {
            return Err(Mistake::MixedBits.at(span));
        }
        let checked = if operator.level() <= Level::And { Self::statement } else { Self::number };
        let expr = Expr::Binary(checked(self)?.into(), operator, checked(right)?.into());
        Ok(Self { expr, span, operator: Some(operator) })
    }
}

struct Parser {
    /// The next one last.
    tokens: Vec<(Token, Span)>,
    /// Of the token before the next.
    last: Span,
    depth: usize,
    wanted: Wanted,
    /// The last thing read was the exponent of a `**`, so a factor after it could belong to it.
    is_after_exponent: bool,
}

pub fn parse(text: &str, wanted: Wanted) -> Result<Expr, FormulaError> {
    if text.chars().nth(Formula::MAX_LENGTH).is_some() {
        return Err(Mistake::TooLong.at((Formula::MAX_LENGTH, Formula::MAX_LENGTH + 1)));
    }
    let mut tokens = tokens(text)?;
    if let (Wanted::Shape, [(Token::Name(Variable::Y), _), (Token::Comparison(Comparison::AtMost), _), ..]) =
        (wanted, &tokens[..])
    {
        tokens.drain(..2);
    }
    tokens.reverse();
    let mut parser = Parser { tokens, last: (0, 0), depth: 0, wanted, is_after_exponent: false };
    let node = parser.iff()?;
    match (parser.take(), wanted) {
        (Some(_), _) => Err(Mistake::Stray.at(parser.last)),
        (None, Wanted::Shape) => node.number(),
        (None, Wanted::Statement) => node.statement(),
        (None, Wanted::Either) => Ok(node.expr),
    }
}

impl Parser {
    fn peek(&self) -> Option<&Token> {
        self.tokens.last().map(|(token, _)| token)
    }

    fn take(&mut self) -> Option<Token> {
        let (token, span) = self.tokens.pop()?;
        self.last = span;
        Some(token)
    }

    fn eat(&mut self, token: &Token) -> bool {
        self.peek() == Some(token) && self.take().is_some()
    }

    fn operator(&mut self, level: Level) -> Option<Operator> {
        let &Token::Operator(operator) = self.peek()? else { return None };
        (operator.level() == level).then(|| self.take()).and(Some(operator))
    }

    fn leftwards(&mut self, level: Level, operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = operand(self)?;
        while let Some(operator) = self.operator(level) {
            left = left.join(operator, operand(self)?)?;
        }
        Ok(left)
    }

    fn iff(&mut self) -> Parsed {
        self.leftwards(Level::Iff, Self::implies)
    }

    fn implies(&mut self) -> Parsed {
        let left = self.leftwards(Level::Or, |parser| parser.leftwards(Level::And, Self::not))?;
        match self.operator(Level::Implies) {
            Some(operator) => left.join(operator, self.implies()?),
            None => Ok(left),
        }
    }

    fn not(&mut self) -> Parsed {
        if !self.eat(&Token::Not) {
            return self.comparison();
        }
        let start = self.last.0;
        Ok(Node::new(Expr::Not(self.not()?.statement()?.into()), (start, self.last.1)))
    }

    fn comparison(&mut self) -> Parsed {
        let first = self.bits()?;
        if !matches!(self.peek(), Some(Token::Comparison(_))) {
            return Ok(first);
        }
        let (start, first, mut rest) = (first.span.0, first.number()?, Vec::new());
        while let Some(&Token::Comparison(comparison)) = self.peek() {
            self.take();
            rest.push((comparison, self.bits()?.number()?));
        }
        Ok(Node::new(Expr::Chain(first.into(), rest), (start, self.last.1)))
    }

    fn bits(&mut self) -> Parsed {
        self.leftwards(Level::Bits, |parser| parser.leftwards(Level::Sum, Self::product))
    }

    fn product(&mut self) -> Parsed {
        let mut left = self.signed()?;
        loop {
            if let Some(operator) = self.operator(Level::Product) {
                left = left.join(operator, self.signed()?)?;
                continue;
            }
            let is_after_division = matches!(left.operator, Some(Operator::Over | Operator::FloorOver | Operator::Mod));
            match self.tokens.last() {
                Some(&(Token::Number(..), next)) => return Err(Mistake::MissingOperator.at((self.last.0, next.1))),
                Some(&(Token::Name(_) | Token::Function(_) | Token::Open(_), next)) => {
                    if is_after_division || self.is_after_exponent {
                        return Err(Mistake::UnclearProduct.at((left.span.0, next.1)));
                    }
                    left = left.join(Operator::Times, self.power()?)?;
                }
                _ => return Ok(left),
            }
        }
    }

    fn signed(&mut self) -> Parsed {
        let Some(sign) = self.operator(Level::Sum) else { return self.power() };
        let (start, inner) = (self.last.0, self.signed()?.number()?);
        Ok(Node::new(if sign == Operator::Minus { Expr::Negative(inner.into()) } else { inner }, (start, self.last.1)))
    }

    fn power(&mut self) -> Parsed {
        let base = self.atom()?;
        self.is_after_exponent = false;
        if let Some(Token::Exponent(value, digits)) = self.peek().cloned() {
            self.take();
            return base.join(Operator::Power, Node::new(Expr::Number(value, digits), self.last));
        }
        let Some(operator) = self.operator(Level::Power) else { return Ok(base) };
        let exponent = self.signed()?;
        self.is_after_exponent = true;
        base.join(operator, exponent)
    }

    fn atom(&mut self) -> Parsed {
        let (token, start) = (self.take(), self.last.0);
        let expr = match token {
            Some(Token::Number(value, digits)) => Expr::Number(value, digits),
            Some(Token::Name(variable)) => match (self.wanted, variable) {
                (Wanted::Shape, Variable::N) => return Err(Mistake::Size.at(self.last)),
                (Wanted::Shape, Variable::Y | Variable::Grundy | Variable::P) => {
                    return Err(Mistake::NotInShape.at(self.last));
                }
                _ => Expr::Name(variable),
            },
            Some(Token::Open(None)) => self.inside(None, Self::iff)?.expr,
            Some(Token::Open(Some(function))) => {
                Expr::Call(function, vec![self.inside(Some(function), Self::iff)?.number()?])
            }
            Some(Token::Function(function)) => self.call(function)?,
            _ => return Err(Mistake::MissingOperand.at(self.last)),
        };
        Ok(Node::new(expr, (start, self.last.1)))
    }

    fn call(&mut self, function: Function) -> Result<Expr, FormulaError> {
        let list = |parser: &mut Self| {
            let mut arguments = vec![parser.iff()?.number()?];
            while parser.eat(&Token::Comma) {
                arguments.push(parser.iff()?.number()?);
            }
            Ok(arguments)
        };
        let start = self.last.0;
        let arguments = if self.eat(&Token::Open(None)) { self.inside(None, list)? } else { Vec::new() };
        match (function, arguments.len()) {
            (Function::Min | Function::Max, 2..) => Ok(Expr::Call(function, arguments)),
            (Function::Min | Function::Max, _) | (_, 0 | 2..) => Err(Mistake::Arguments.at((start, self.last.1))),
            _ => Ok(Expr::Call(function, arguments)),
        }
    }

    /// What stands between the bracket just taken and its partner.
    fn inside<T>(
        &mut self,
        kind: Option<Function>,
        read: fn(&mut Self) -> Result<T, FormulaError>,
    ) -> Result<T, FormulaError> {
        let opening = self.last;
        self.depth += 1;
        if self.depth > Formula::MAX_DEPTH {
            return Err(Mistake::TooDeep.at(opening));
        }
        let inner = read(self)?;
        self.depth -= 1;
        match self.take() {
            Some(token) if token == Token::Close(kind) => Ok(inner),
            Some(_) => Err(Mistake::Stray.at(self.last)),
            None => Err(Mistake::Unclosed.at(opening)),
        }
    }
}
