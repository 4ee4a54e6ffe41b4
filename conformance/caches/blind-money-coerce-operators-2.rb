class Money
  include Comparable
  attr_reader :cents
  protected :cents

  def initialize(cents) = @cents = cents.round
  def +(other) = Money.new(cents + (other.is_a?(Money) ? other.cents : other))
  def *(factor) = Money.new(cents * factor)
  def -@ = Money.new(-cents)
  def <=>(other) = cents <=> other.cents
  def coerce(number) = [self, number]
  def hash = [Money, cents].hash
  alias eql? ==
  def to_s = "#{'-' if cents.negative?}$#{cents.abs / 100}.#{format('%02d', cents.abs % 100)}"
  def inspect = "#<Money #{self}>"

  def split(n)
    share, extra = cents.divmod(n)
    Array.new(n) { |i| Money.new(share + (i < extra ? 1 : 0)) }
  end
end

price = Money.new(1000)
puts 3 * price, price * 0.175, -price
p price.split(3), price.split(3).uniq.size
puts price.split(7).sum
p price.split(3).tally
