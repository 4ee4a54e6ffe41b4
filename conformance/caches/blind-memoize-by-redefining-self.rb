class Report
  def initialize(numbers) = @numbers = numbers

  def stats
    puts "computing"
    sorted = @numbers.sort
    mean = sorted.sum.fdiv(sorted.size)
    result = {
      mean: mean.round(2),
      median: sorted[sorted.size / 2],
      mode: sorted.tally.max_by { |_, c| c }.first,
      stdev: Math.sqrt(sorted.sum { (_1 - mean)**2 } / sorted.size).floor(3)
    }.freeze
    singleton_class.define_method(:stats) { result }
    result
  end
end

reports = [[1, 2, 2, 9], [5, 3, 8, 3, 1]].map { Report.new(_1) }
3.times { reports.each { |r| r.stats } }
reports.each { |r| p r.stats }
p reports.map { |r| r.method(:stats).owner.singleton_class? }
