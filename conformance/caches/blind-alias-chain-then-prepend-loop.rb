class Greeter
  def greet = "hello"
end

module Loud
  def greet = super.upcase
end
Greeter.prepend(Loud)

class Greeter
  alias_method :greet_without_bang, :greet
  def greet = greet_without_bang + "!"
end

begin
  puts Greeter.new.greet
rescue SystemStackError => e
  puts "#{e.class}: #{e.message}"
end
p Greeter.instance_method(:greet).owner
p Greeter.instance_method(:greet_without_bang).original_name
