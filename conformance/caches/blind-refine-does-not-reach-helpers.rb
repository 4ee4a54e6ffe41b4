module Shout
  refine String do
    def to_s = upcase + "!"
    def words = split(/\W+/)
  end
end

def before(s) = s.to_s

using Shout

def after(s) = s.to_s

puts before("hi"), after("hi")
puts "#{"hi"}"
puts ["a b", "c, d"].flat_map(&:words).inspect
puts "hi".method(:to_s).call
puts "hi".then { |s| s.to_s }
puts "hi".instance_eval { to_s }
p Shout.refinements.size
