require "benchmark"

class Counter
  attr_reader :n
  def initialize = @n = 0
  def plain = @n += 1
  define_method(:defined) { @n += 1 }
  class_eval "def evaled; @n += 1; end"
  def method_missing(name, *) = name == :ghost ? @n += 1 : super
end

N = 2_000
c = Counter.new
bound = c.method(:plain)
cases = {
  "def" => -> { N.times { c.plain } },
  "define_method" => -> { N.times { c.defined } },
  "class_eval" => -> { N.times { c.evaled } },
  "send" => -> { N.times { c.send(:plain) } },
  "method_missing" => -> { N.times { c.ghost } },
  "Method#call" => -> { N.times { bound.call } }
}
cases.each do |label, body|
  seconds = Benchmark.realtime(&body)
  puts "#{label.ljust(cases.keys.map(&:length).max)} #{c.n.to_s.rjust(6)} #{seconds.class}"
end
