//! Tokens to a tree, by recursive descent. Whatever could be read in two ways is refused.

use super::expr::{Comparison, Expr, Precedence, Variable};
use super::operator::{Function, Operator};
use super::token::{Bracket, Span, Token, tokens};
use super::{Formula, FormulaError, FormulaKind, Mistake};

struct Node {
    expr: Expr,
    span: Span,
    /// Its outermost operator, unless brackets are around it.
    operator: Option<Operator>,
    /// Where a sum has a term such as `1 mod 2` with no brackets. No one means that, so it is refused further up.
    unclear_remainder: Option<Span>,
}

type Parsed = Result<Node, FormulaError>;

impl Node {
    fn new(expr: Expr, span: Span) -> Self {
        Self { expr, span, operator: None, unclear_remainder: None }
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

    fn is_constant_remainder(&self) -> bool {
        self.operator == Some(Operator::Mod) && self.expr.is_constant()
    }

    fn clear(self) -> Parsed {
        match self.unclear_remainder {
            Some(span) => Err(Mistake::UnclearRemainder.at(span)),
            None => Ok(self),
        }
    }

    fn join(self, operator: Operator, right: Self) -> Parsed {
        let span = (self.span.0, right.span.1);
        let mixes = |other: Operator| other != operator && matches!(other.level(), Precedence::Bits | Precedence::Sum);
        if operator.level() == Precedence::Bits && self.operator.into_iter().chain(right.operator).any(mixes) {
            return Err(Mistake::MixedBits.at(span));
        }
        let is_unclear =
            matches!(operator.level(), Precedence::Bits | Precedence::Sum) && right.is_constant_remainder();
        let unclear_remainder = is_unclear.then_some(span).or(self.unclear_remainder).or(right.unclear_remainder);
        let checked = if operator.level() <= Precedence::And { Self::statement } else { Self::number };
        let expr = Expr::Binary(checked(self)?.into(), operator, checked(right)?.into());
        Ok(Self { expr, span, operator: Some(operator), unclear_remainder })
    }
}

struct Parser {
    /// The next one last.
    tokens: Vec<(Token, Span)>,
    /// Of the token before the next.
    last: Span,
    depth: usize,
    kind: FormulaKind,
    /// After `≡`, a `mod` with no brackets begins the modulus.
    is_in_congruence: bool,
    /// The last thing read was the exponent of a `**`, so a factor after it could belong to it.
    is_after_exponent: bool,
}

pub fn parse(text: &str, kind: FormulaKind) -> Result<Expr, FormulaError> {
    if text.chars().nth(Formula::MAX_LENGTH).is_some() {
        return Err(Mistake::TooLong.at((Formula::MAX_LENGTH, Formula::MAX_LENGTH + 1)));
    }
    let mut tokens = tokens(text)?;
    if let (FormulaKind::Shape, [(Token::Name(Variable::Y), _), (Token::Comparison(Comparison::AtMost), _), ..]) =
        (kind, &tokens[..])
    {
        tokens.drain(..2);
    }
    parse_tokens(tokens, kind)
}

/// The comparison of a [`Mistake::BareModulus`], read as if its `=` were `≡`.
pub fn parse_as_congruence(text: &str) -> Result<Expr, FormulaError> {
    let mut tokens = tokens(text)?;
    let mut depth = 0;
    for (token, _) in &mut tokens {
        match *token {
            Token::Open(_) => depth += 1,
            Token::Close(_) => depth -= 1,
            Token::Comparison(comparison) if depth == 0 => *token = Token::Congruence(comparison),
            _ => {}
        }
    }
    let is_move = tokens.iter().any(|(token, _)| matches!(token, Token::Name(name) if name.next_heap().is_some()));
    parse_tokens(tokens, if is_move { FormulaKind::Move } else { FormulaKind::Statement })
}

fn parse_tokens(mut tokens: Vec<(Token, Span)>, kind: FormulaKind) -> Result<Expr, FormulaError> {
    tokens.reverse();
    let mut parser = Parser { tokens, last: (0, 0), depth: 0, kind, is_in_congruence: false, is_after_exponent: false };
    let node = parser.iff()?;
    match (parser.take(), kind) {
        (Some(_), _) => Err(Mistake::Stray.at(parser.last)),
        (None, FormulaKind::Shape) => node.number(),
        (None, FormulaKind::Move)
            if node.expr.is_statement() && !Variable::NEXT.iter().any(|&next| node.expr.uses(next)) =>
        {
            Err(Mistake::NoPrime.at(node.span))
        }
        (None, FormulaKind::Statement | FormulaKind::Move) => node.statement(),
        (None, FormulaKind::Expression) => Ok(node.expr),
    }
}

fn is_equality(comparison: Comparison) -> bool {
    matches!(comparison, Comparison::Equal | Comparison::Unequal)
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

    fn operator(&mut self, level: Precedence) -> Option<Operator> {
        let &Token::Operator(operator) = self.peek()? else { return None };
        let begins_modulus = self.is_in_congruence && operator == Operator::Mod;
        (operator.level() == level && !begins_modulus).then(|| self.take()).and(Some(operator))
    }

    fn leftwards(&mut self, level: Precedence, operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = operand(self)?;
        while let Some(operator) = self.operator(level) {
            left = left.join(operator, operand(self)?)?;
        }
        Ok(left)
    }

    fn iff(&mut self) -> Parsed {
        self.leftwards(Precedence::Iff, Self::implies)
    }

    fn implies(&mut self) -> Parsed {
        let left = self.leftwards(Precedence::Or, |parser| parser.leftwards(Precedence::And, Self::not))?;
        match self.operator(Precedence::Implies) {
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
        let first = self.bits()?.clear()?;
        if !matches!(self.peek(), Some(Token::Comparison(_) | Token::Congruence(_))) {
            return Ok(first);
        }
        let was_in_congruence = std::mem::take(&mut self.is_in_congruence);
        let start = first.span.0;
        let first = first.number()?;
        let mut rest = Vec::new();
        while let Some(&(Token::Comparison(comparison) | Token::Congruence(comparison))) = self.peek() {
            self.is_in_congruence |= self.take() == Some(Token::Congruence(comparison));
            let side = self.bits()?;
            if is_equality(comparison) && (side.is_constant_remainder() || side.unclear_remainder.is_some()) {
                return Err(Mistake::BareModulus.at((start, self.last.1)));
            }
            rest.push((comparison, side.clear()?.number()?));
        }
        let is_congruence = std::mem::replace(&mut self.is_in_congruence, was_in_congruence);
        let modulus = self.modulus(is_congruence)?;
        let span = (start, self.last.1);
        match modulus {
            None if is_congruence => Err(Mistake::Congruence.at(span)),
            Some(_) if !rest.iter().all(|&(comparison, _)| is_equality(comparison)) => {
                Err(Mistake::Congruence.at(span))
            }
            modulus => Ok(Node::new(Expr::Chain(first.into(), rest, modulus.map(Box::new)), span)),
        }
    }

    fn is_before_modulus(&self) -> bool {
        matches!(self.tokens[..], [.., (Token::Operator(Operator::Mod), _), (Token::Open(Bracket::Round), _)])
    }

    /// `(mod 2)`, or after `≡` just `mod 2`.
    fn modulus(&mut self, is_congruence: bool) -> Result<Option<Expr>, FormulaError> {
        let modulus = if self.is_before_modulus() {
            self.take();
            self.inside(Bracket::Round, |parser| {
                parser.take();
                parser.iff()
            })?
        } else if is_congruence && self.eat(&Token::Operator(Operator::Mod)) {
            self.product()?
        } else {
            return Ok(None);
        };
        modulus.number().map(Some)
    }

    fn bits(&mut self) -> Parsed {
        self.leftwards(Precedence::Bits, |parser| parser.leftwards(Precedence::Sum, Self::product))
    }

    fn product(&mut self) -> Parsed {
        let mut left = self.signed()?;
        loop {
            if let Some(operator) = self.operator(Precedence::Product) {
                left = left.join(operator, self.signed()?)?;
                continue;
            }
            let is_after_division = matches!(left.operator, Some(Operator::Over | Operator::FloorOver | Operator::Mod));
            match self.tokens.last() {
                _ if self.is_before_modulus() => return Ok(left),
                Some(&(Token::Number(..) | Token::Open(Bracket::Fraction), next)) => {
                    return Err(Mistake::MissingOperator.at((self.last.0, next.1)));
                }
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
        let Some(sign) = self.operator(Precedence::Sum) else { return self.power() };
        let start = self.last.0;
        let inner = self.signed()?.number()?;
        Ok(Node::new(if sign == Operator::Minus { Expr::Negative(inner.into()) } else { inner }, (start, self.last.1)))
    }

    fn power(&mut self) -> Parsed {
        let base = self.atom()?;
        self.is_after_exponent = false;
        if self.eat(&Token::Open(Bracket::Raised)) {
            let exponent = self.bracketed(Bracket::Raised)?;
            self.is_after_exponent = false;
            return base.join(Operator::Power, exponent);
        }
        let Some(operator) = self.operator(Precedence::Power) else { return Ok(base) };
        let exponent = self.signed()?;
        self.is_after_exponent = true;
        base.join(operator, exponent)
    }

    fn atom(&mut self) -> Parsed {
        let token = self.take();
        let start = self.last.0;
        let is_called =
            matches!(self.peek(), Some(Token::Open(Bracket::Round | Bracket::Other))) && !self.is_before_modulus();
        let expr = match token {
            // A mixed number, as in `1½`.
            Some(Token::Number(value, digits)) if self.eat(&Token::Open(Bracket::Fraction)) => {
                let fraction = self.bracketed(Bracket::Fraction)?.expr;
                Expr::Binary(Expr::Number(value, digits).into(), Operator::Plus, fraction.into())
            }
            Some(Token::Number(value, digits)) => Expr::Number(value, digits),
            Some(Token::Name(variable)) => match (self.kind, variable) {
                (FormulaKind::Move, Variable::Grundy | Variable::P | Variable::N) => {
                    return Err(Mistake::NotInMove.at(self.last));
                }
                (FormulaKind::Shape | FormulaKind::Statement | FormulaKind::Expression, _)
                    if variable.next_heap().is_some() =>
                {
                    return Err(Mistake::PrimeOutsideMove.at(self.last));
                }
                (FormulaKind::Shape, Variable::N) => return Err(Mistake::Size.at(self.last)),
                (FormulaKind::Shape, Variable::Y | Variable::Grundy | Variable::P) => {
                    return Err(Mistake::NotInShape.at(self.last));
                }
                (_, Variable::Grundy | Variable::P | Variable::N) if is_called => {
                    self.take();
                    return Err(Mistake::OwnValue.at((start, self.last.1)));
                }
                _ => Expr::Name(variable),
            },
            Some(Token::Open(bracket @ (Bracket::Round | Bracket::Fraction))) => self.bracketed(bracket)?.expr,
            Some(Token::Open(bracket @ Bracket::Rounding(function))) => {
                Expr::Call(function, vec![self.bracketed(bracket)?.number()?])
            }
            Some(Token::Open(Bracket::Other)) => return Err(Mistake::UnknownSign.at(self.last)),
            Some(Token::Function(function)) => match (function, self.arguments()?) {
                (Function::Min | Function::Max, arguments) if arguments.len() >= 2 => Expr::Call(function, arguments),
                (Function::Min | Function::Max, _) => return Err(Mistake::Arguments.at((start, self.last.1))),
                (_, arguments) if arguments.len() == 1 => Expr::Call(function, arguments),
                _ => return Err(Mistake::Arguments.at((start, self.last.1))),
            },
            Some(Token::Operator(operator))
                if is_called && (operator.level() == Precedence::Bits || operator == Operator::Mod) =>
            {
                self.operator_call(operator)?
            }
            Some(Token::If) => self.conditional()?,
            _ => return Err(Mistake::MissingOperand.at(self.last)),
        };
        Ok(Node::new(expr, (start, self.last.1)))
    }

    /// After `if`. The last branch takes all that could belong to it.
    fn conditional(&mut self) -> Result<Expr, FormulaError> {
        let unfinished = Mistake::UnfinishedIf.at(self.last);
        let condition = self.iff()?.statement()?;
        if !self.eat(&Token::Then) {
            return Err(unfinished);
        }
        let yes = self.iff()?.expr;
        let no = match (self.eat(&Token::Else), yes.is_statement()) {
            (true, true) => self.iff()?.statement()?,
            (true, false) => self.bits()?.clear()?.number()?,
            (false, true) => return Ok(Expr::Binary(condition.into(), Operator::Implies, yes.into())),
            (false, false) => return Err(unfinished),
        };
        Ok(Expr::If([condition, yes, no].into()))
    }

    /// `BitXor[x,y,z]` or `mod(x,2)`, as other programs write them.
    fn operator_call(&mut self, operator: Operator) -> Result<Expr, FormulaError> {
        let start = self.last.0;
        let arguments = self.arguments()?;
        let fits = arguments.len() == 2 || (arguments.len() > 2 && operator != Operator::Mod);
        let joined = arguments.into_iter().reduce(|left, right| Expr::Binary(left.into(), operator, right.into()));
        joined.filter(|_| fits).ok_or(Mistake::Arguments.at((start, self.last.1)))
    }

    /// None if no bracket follows.
    fn arguments(&mut self) -> Result<Vec<Expr>, FormulaError> {
        let Some(&Token::Open(bracket @ (Bracket::Round | Bracket::Other))) = self.peek() else {
            return Ok(Vec::new());
        };
        self.take();
        self.inside(bracket, |parser| {
            let mut arguments = vec![parser.iff()?.number()?];
            while parser.eat(&Token::Comma) {
                arguments.push(parser.iff()?.number()?);
            }
            Ok(arguments)
        })
    }

    fn bracketed(&mut self, bracket: Bracket) -> Parsed {
        let start = self.last.0;
        Ok(Node::new(self.inside(bracket, Self::iff)?.expr, (start, self.last.1)))
    }

    /// What stands between the bracket just taken and its partner.
    fn inside<T>(
        &mut self,
        bracket: Bracket,
        read: fn(&mut Self) -> Result<T, FormulaError>,
    ) -> Result<T, FormulaError> {
        let opening = self.last;
        let was_in_congruence = std::mem::take(&mut self.is_in_congruence);
        self.depth += 1;
        if self.depth > Formula::MAX_DEPTH {
            return Err(Mistake::TooDeep.at(opening));
        }
        let inner = read(self)?;
        self.depth -= 1;
        self.is_in_congruence = was_in_congruence;
        match self.take() {
            Some(token) if token == Token::Close(bracket) => Ok(inner),
            Some(_) => Err(Mistake::Stray.at(self.last)),
            None => Err(Mistake::Unclosed.at(opening)),
        }
    }
}
