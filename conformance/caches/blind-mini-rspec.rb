class Expectation
  def initialize(actual) = @actual = actual
  def to(matcher) = matcher.call(@actual) || raise("got #{@actual.inspect}")
end

class Group
  def self.describe(name, &block) = Class.new(self) { define_singleton_method(:title) { name } }.tap { _1.class_exec(&block) }
  def self.let(name, &block) = define_method(name) { (@memo ||= {}).fetch(name) { @memo[name] = instance_eval(&block) } }

  def self.example(text, &block)
    new.instance_eval(&block)
    puts "ok   #{title} #{text}"
  rescue => e
    puts "FAIL #{title} #{text}: #{e.message}"
  end

  def expect(value) = Expectation.new(value)
  def eq(value) = ->(actual) { actual == value }

  def method_missing(name, *args)
    name =~ /\Abe_(.+)/ ? ->(actual, m = $1) { actual.public_send("#{m}?", *args) } : super
  end
end

Group.describe("Array") do
  let(:list) { [3, 1, 2] }
  example("sorts") { expect(list.sort).to eq([1, 2, 3]) }
  example("is empty") { expect(list).to be_empty }
  describe("when rotated") do
    let(:list) { [3, 1, 2].rotate }
    example("ends with 3") { expect(list.last).to eq(3) }
    example("is between") { expect(list.first).to be_between(0, 5) }
  end
end
