SHAPES = (3..8).map do |sides|
  Object.const_set("Polygon#{sides}", Class.new do
    define_method(:sides) { sides }
    def initialize(length) = @length = length
    def area = sides * @length**2 / (4 * Math.tan(Math::PI / sides))
  end)
end

def total_area(shapes)
  total = 0.0
  i = 0
  while i < shapes.length
    total += shapes[i].area
    i += 1
  end
  total
end

mixed = SHAPES.cycle.first(60).map { |k| k.new(2) }
puts total_area(mixed).round(4)
puts total_area(mixed.sort_by(&:sides)).round(4)
puts mixed.map(&:class).uniq.join(" ")
