# The standard Benchmark, and the benchmark-ips gem. Times are estimates, from what the blocks do to the caches.
module Benchmark
  CAPTION = "      user     system      total        real\n"
  FORMAT = "%10.6u %10.6y %10.6t %10.6r\n"

  class Tms
    attr_reader :real, :label

    def initialize(real = 0.0, label = "") = (@real, @label = real, label)
    def total = real
    def utime = real
    def stime = 0.0
    def +(other) = Tms.new(real + other.real)
    def /(count) = Tms.new(real / count)
    def to_s = Kernel.format("%10.6f %10.6f %10.6f (%10.6f)\n", utime, stime, total, real)
    def method_missing(name, *) = %i[to_a to_h add add! cutime cstime format - *].include?(name) ? __unsupported("`Benchmark::Tms##{name}`") : super
  end

  class Report
    attr_reader :list

    def initialize(width) = (@width, @list = width, [])

    def report(label = "", &block)
      time = Benchmark.measure(label, &block)
      print label.to_s.ljust(@width), time
      @list.push(time).last
    end
    alias item report
  end

  class Job
    attr_reader :list

    def initialize = (@list = [])
    def report(label = "", &block) = @list.push([label, block]) && self
    alias item report
  end

  module IPS
    WARM_UP = 2
    ITERATIONS = 100

    class Job < Benchmark::Job
      attr_accessor :time, :warmup, :iterations, :stats, :confidence, :quiet

      def config(*, **) = nil
      def compare!(*, **) = (@compares = true)
      def compare? = @compares
      def hold!(*) = nil
      def save!(*) = nil

      def report(label = "", code = nil, &block)
        code ? __unsupported("A benchmark given as a string") : super(label, &block)
      end
    end

    def self.rate(label, block)
      repeat = ->(count) { block.arity == 1 ? block.call(count) : count.times { block.call } }
      repeat.call(WARM_UP)
      ITERATIONS / Benchmark.timed(label, ITERATIONS, block) { repeat.call(ITERATIONS) }
    end

    def self.scaled(number)
      power = number < 1000 ? 0 : [Math.log10(number).floor / 3, 3].min
      Kernel.format("%.3g%s", number / 1000.0**power, ["", "k", "M", "B"][power])
    end
  end

  def self.timed(label, iterations, block)
    start, index = __nanoseconds, __benchmark_start(label, iterations, block)
    slept = $__slept || 0
    yield
    __benchmark_end(index)
    (__nanoseconds - start) / 1e9 + ($__slept || 0) - slept
  end

  module_function

  def measure(label = "", &block) = Tms.new(Benchmark.timed(label, 1, block, &block), label.to_s)
  def realtime(&block) = Benchmark.measure(&block).real
  def ms(&block) = Benchmark.realtime(&block) * 1000

  def bm(width = 0, *)
    width += 1 if width > 0
    print " " * width, CAPTION
    Report.new(width).tap { |report| yield report }.list
  end

  def benchmark(_caption = "", width = 0, *, &block) = Benchmark.bm(width || 0, &block)

  def bmbm(width = 0)
    yield job = Job.new
    width = [width, *job.list.map { |label, _| label.to_s.size }].max + 1
    puts "Rehearsal ".ljust(width + CAPTION.size, "-")
    total = job.list.sum { |label, block| Report.new(width).report(label, &block).real }
    puts Kernel.format(" total: %.6fsec", total).rjust(width + CAPTION.size, "-"), ""
    Benchmark.bm(width - 1) { |report| job.list.each { |label, block| report.report(label, &block) } }
  end

  def ips(*, **)
    yield job = IPS::Job.new
    rates = job.list.map do |label, block|
      rate = IPS.rate(label, block)
      puts "#{label}: ~#{IPS.scaled(rate)} i/s"
      [label.to_s, rate]
    end
    return unless job.compare? && rates.size > 1
    (fastest, best), *others = rates.sort_by { |_, rate| -rate }
    others.each { |label, rate| puts Kernel.format("%s: ~%.2fx slower than %s", label, best / rate, fastest) }
    nil
  end
end
