class Vehicle
  @@count = 0
  @wheels = 4

  class << self
    attr_accessor :wheels
    def count = @@count

    def inherited(sub)
      super
      sub.wheels = wheels
    end

    def build(...) = new(...).tap { @@count += 1 }
    private :new
  end

  def initialize(name = "unnamed") = @name = name
  def to_s = "#{@name} (#{self.class.name.downcase}, #{self.class.wheels} wheels)"
end

class Car < Vehicle; end
class Bike < Vehicle
  self.wheels = 2
end

puts [Car, Bike, Car].each.with_index(1).map { |k, i| k.build("no. #{i}") }
p Vehicle.count, Bike.class_variables, Bike.instance_variables
begin
  Car.new
rescue NoMethodError => e
  puts e.message
end
p Bike.singleton_class.ancestors.take(3)
