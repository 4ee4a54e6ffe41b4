module Counting
  def self.on(klass, *names)
    counts = Hash.new(0)
    wrapper = Module.new do
      names.each do |name|
        define_method(name) do |*args, &block|
          counts[name] += 1
          super(*args, &block)
        end
      end
    end
    klass.prepend(wrapper)
    counts
  end
end

class Maths
  def fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)
  def fact(n) = (1..n).reduce(1, :*)
end

m = Maths.new
puts m.fib(10)
counts = Counting.on(Maths, :fib, :fact)
puts m.fib(10), m.fact(25).to_s.reverse.scan(/\d{1,3}/).join(",").reverse
p counts
p Maths.ancestors.first(2).map { |a| a.name || "anonymous" }
