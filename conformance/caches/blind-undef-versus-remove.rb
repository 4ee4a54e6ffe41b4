class Animal
  def speak = "..."
end

class Dog < Animal
  def speak = "woof"

  def self.method_removed(name) = puts("removed #{name}")
  def self.method_undefined(name) = puts("undefined #{name}")
end

def try_speak(animal)
  animal.speak
rescue NoMethodError => e
  "no #{e.name}"
end

dog = Dog.new
2.times { puts try_speak(dog) }
Dog.remove_method(:speak)
2.times { puts try_speak(dog) }
Dog.undef_method(:speak)
2.times { puts try_speak(dog) }
p Dog.undefined_instance_methods, Dog.method_defined?(:speak)
puts Animal.instance_method(:speak).bind_call(dog)
