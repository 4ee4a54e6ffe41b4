# Integer, Float and Rational share what they do not define.
class Numeric
  def +@ = self
  def -@ = 0 - self
  def <=>(other) = __equals(other) ? 0 : nil
  def eql?(other) = self.class == other.class && self == other
  def integer? = Integer === self
  def real? = true
  def real = self
  def imaginary = 0
  def numerator = to_r.numerator
  def denominator = to_r.denominator
  def floor(digits = 0) = Float(self).floor(digits)
  def ceil(digits = 0) = Float(self).ceil(digits)
  def round(digits = 0) = Float(self).round(digits)
  def finite? = true
  def infinite? = nil
  def zero? = self == 0
  def nonzero? = zero? ? nil : self
  def positive? = self > 0
  def negative? = self < 0
  def abs = self < 0 ? -self : self
  alias magnitude abs
  def abs2 = self * self
  def dup = self
  def clone(freeze: true) = self
  def to_int = to_i
  def coerce(other) = self.class == other.class ? [other, self] : [Float(other), Float(self)]
  def div(other) = other == 0 ? raise(ZeroDivisionError, "divided by 0") : (self / other).floor
  def %(other) = self - other * div(other)
  alias modulo %
  def divmod(other) = [div(other), self % other]
  def fdiv(other) = to_f / other
  def quo(other) = Float === self || Float === other ? fdiv(other) : to_r / other
  def remainder(other)
    rest = self % other
    rest != 0 && (self < 0) != (other < 0) ? rest - other : rest
  end
  def truncate(digits = 0) = self < 0 ? ceil(digits) : floor(digits)
  def step(limit = nil, step = 1, by: step, to: limit)
    raise ArgumentError, "step can't be 0" if by == 0
    return __sequence(:step, to, by) unless block_given?
    __step(to, by, false) { |number| yield number }
    self
  end
end

class Integer
  def self.sqrt(number) = number < 0 ? raise(Math::DomainError, 'Numerical argument is out of domain - "isqrt"') : number.__integer_sqrt
  def self.try_convert(value) = value.__convert(:to_int)
  def times
    index = 0
    while index < self
      yield index
      index += 1
    end
    self
  end
  def upto(limit)
    number = self
    until number > limit
      yield number
      number += 1
    end
    self
  end
  def downto(limit)
    number = self
    until number < limit
      yield number
      number -= 1
    end
    self
  end
  def succ = self + 1
  alias next succ
  def pred = self - 1
  def ord = self
  alias numerator ord
  def denominator = 1
  def ~ = -1 - self
  def [](bit, count = 1) = Range === bit || count < 0 ? __unsupported("This range of an Integer's bits") : (self >> bit) & ((1 << count) - 1)
  def size = bit_length < 64 ? 8 : (abs.bit_length + 7) / 8
  def to_r = __over(1)
  alias rationalize to_r
  def lcm(other) = self == 0 ? 0 : (self * other).abs / gcd(other)
  def gcdlcm(other) = [gcd(other), lcm(other)]
  def ceildiv(other) = -(-self).div(other)
  def allbits?(mask) = self & mask == mask
  def anybits?(mask) = self & mask != 0
  def nobits?(mask) = self & mask == 0
  def pow(exponent, modulus = nil)
    return self**exponent unless modulus
    exponent.digits(2).reverse.inject(1 % modulus) { |power, bit| power * power * (bit == 1 ? self : 1) % modulus }
  end
  def digits(base = 10)
    raise Math::DomainError, "out of domain" if self < 0
    digits, rest = [], self
    begin
      digits << rest % base
      rest /= base
    end while rest > 0
    digits
  end
  def floor(digits = 0) = digits >= 0 ? self : self - self % 10**-digits
  def ceil(digits = 0) = -(-self).floor(digits)
  def round(digits = 0, half: :up) = digits >= 0 ? self : __over(10**-digits).round(half: half) * 10**-digits
end

class Float
  def to_r
    top, bottom = self, 1
    top, bottom = top * 2, bottom * 2 until top == top.floor
    top.to_i.__over(bottom)
  end
end

class Rational
  def numerator = @__top
  def denominator = @__bottom
  def +(other) = __exact(other) ? (@__top * other.denominator + other.numerator * @__bottom).__over(@__bottom * other.denominator) : __inexact(:+, other)
  def -(other) = __exact(other) ? self + -other : __inexact(:-, other)
  def *(other) = __exact(other) ? (@__top * other.numerator).__over(@__bottom * other.denominator) : __inexact(:*, other)
  def /(other) = __exact(other) ? (@__top * other.denominator).__over(@__bottom * other.numerator) : __inexact(:/, other)
  alias quo /
  def **(other) = Rational === other && other.denominator == 1 ? self**other.numerator : Integer === other ? other < 0 ? (1 / self)**-other : (@__top**other).__over(@__bottom**other) : to_f**other.to_f
  def -@ = (-@__top).__over(@__bottom)
  def <=>(other) = __exact(other) ? @__top * other.denominator <=> other.numerator * @__bottom : __inexact(:<=>, other)
  def ==(other) = Numeric === other && (self <=> other) == 0
  def coerce(other) = Float === other ? [other, to_f] : __exact(other) ? [other.to_r, self] : raise(TypeError, "#{other.class} can't be coerced into Rational")
  def hash = [@__top, @__bottom].hash
  def floor(digits = 0) = digits == 0 ? @__top / @__bottom : (self * 10**digits).floor.quo(10**digits)
  def ceil(digits = 0) = -(-self).floor(digits)
  def round(digits = 0, half: :up)
    return (self * 10**digits).round(half: half).quo(10**digits) if digits != 0
    nearest = (abs + 1.__over(2)).floor
    nearest -= 1 if @__bottom == 2 && (half.to_sym == :down || (half.to_sym == :even && nearest.odd?))
    self < 0 ? -nearest : nearest
  end
  def to_i = truncate
  def to_f
    return @__top.to_f / @__bottom if @__top.bit_length < 1024 && @__bottom.bit_length < 63
    # A part may be too large for a Float when the quotient is not.
    scale = 64 + @__bottom.bit_length - @__top.bit_length
    ((@__top << [scale, 0].max) / (@__bottom << [-scale, 0].max)).to_f / 2.0**64 * 2.0**(64 - scale)
  end
  def to_r = self
  def to_s = [@__top, @__bottom].join("/")
  def inspect = "(#{self})".__encoded(:ascii)
end

module Helpers
  def __over(bottom)
    raise ZeroDivisionError, "divided by 0" if bottom == 0
    common = gcd(bottom) * (bottom <=> 0)
    Rational.__allocate.__set(:@__top, self / common).__set(:@__bottom, bottom / common).freeze
  end
  def __rational = to_r
  # `%f` of an Integer or a Rational, which is exact.
  def __decimals(count)
    digits = ((2 * numerator.abs * 10**count + denominator) / (2 * denominator)).to_s.rjust(count + 1, "0")
    "#{"-" if self < 0}#{count > 0 ? digits.insert(-count - 1, ".") : digits}"
  end
  def __exact(other) = Integer === other || Rational === other
  def __inexact(operator, other) = Float === other ? to_f.__core(operator, other) : __coerced(operator, other)
  def __negative_power(exponent) = 1.__over(self**-exponent)
  def __coerced(operator, other)
    if other.respond_to?(:coerce, true)
      left, right = other.coerce(self)
      return left.__send__(operator, right)
    end
    return if operator == :<=>
    __comparison_failed(other) if %i[< <= > >=].include?(operator)
    raise TypeError, "#{other.__operand_name} can't be coerced into #{self.class}"
  end
  # Floats are counted first, so that errors do not add up.
  def __step(limit, step, excludes_end)
    if limit && (Float === self || Float === limit || Float === step) && limit.finite? && finite?
      steps = (limit - self).fdiv(step)
      slack = [(abs + limit.abs + (limit - self).abs) / step.abs * Float::EPSILON, 0.5].min
      count = excludes_end ? (steps <= 0 ? 0 : (steps < 1 ? 0 : (steps - slack).floor) + 1) : (steps < 0 ? 0 : (steps + slack).floor + 1)
      count.times do |index|
        number = index * step.to_f + self
        yield !excludes_end && (step > 0 ? number > limit : number < limit) ? limit.to_f : number
      end
    else
      number = Float === step || Float === limit ? to_f : self
      until limit && (number == limit ? excludes_end : (number > limit) == (step > 0))
        yield number
        number += step
      end
    end
  end
  def __sequence(name, *args) = Enumerator::ArithmeticSequence.__allocate.__enumerate(self, name, args, {})
end
