module Stats
  def mean = sum.fdiv(size)
  def variance = map { (_1 - mean)**2 }.sum / size
end

module ArrayStats
  refine Array do
    import_methods Stats
    def sum(*) = empty? ? raise(ArgumentError, "empty") : super
  end
  refine Range do
    import_methods Stats
  end
end

using ArrayStats

p [2, 4, 4, 4, 5, 5, 7, 9].variance
p (1..10).mean
[[1, 2], [3.5], []].each do |list|
  p list.mean
rescue ArgumentError => e
  p e
end
