require "ostruct"

Point = Struct.new(:x, :y)
def norm(point) = Math.sqrt(point.x**2 + point.y**2)

structs = Array.new(20) { |i| Point.new(i, i + 1) }
opens = Array.new(20) { |i| OpenStruct.new(x: i, y: i + 1) }

puts structs.sum { |s| norm(s) }.round(3)
puts opens.sum { |s| norm(s) }.round(3)
p opens.first, opens.last.to_h, opens.first.z
