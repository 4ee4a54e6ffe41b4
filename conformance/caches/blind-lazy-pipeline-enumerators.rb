class Primes
  include Enumerable

  def each
    return enum_for(:each) { Float::INFINITY } unless block_given?
    found = []
    (2..).each do |n|
      next if found.take_while { |f| f * f <= n }.any? { |f| (n % f).zero? }
      found << n
      yield n
    end
  end
end

primes = Primes.new
p primes.first(8)
p primes.lazy.each_cons(2).select { |a, b| b - a == 2 }.first(4)
p primes.lazy.map { _1**2 }.reject(&:even?).with_index.map { |v, i| [i, v] }.first(3)
e = primes.each
p e.size, e.next, e.next, e.peek
p Enumerator.produce([0, 1]) { |a, b| [b, a + b] }.lazy.map(&:first).take_while { _1 < 60 }.to_a
p primes.take(12).chunk_while { |a, b| b - a <= 2 }.to_a
