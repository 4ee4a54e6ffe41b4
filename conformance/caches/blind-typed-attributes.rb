class Model
  CASTS = {
    integer: ->(v) { Integer(v, exception: false) },
    float: ->(v) { Float(v) },
    boolean: ->(v) { %w[1 true yes].include?(v.to_s.downcase) },
    list: ->(v) { v.split(/\s*,\s*/) },
    string: :strip.to_proc
  }

  class << self
    def attributes = @attributes ||= superclass.respond_to?(:attributes) ? superclass.attributes.dup : {}

    def attribute(name, type = :string)
      attributes[name] = type
      attr_reader name
      define_method("#{name}=") { |v| instance_variable_set("@#{name}", CASTS.fetch(type).(v)) }
    end
  end

  def initialize(params = {}) = params.each { |k, v| public_send("#{k}=", v) }
  def inspect = "#<#{self.class} #{instance_variables.map { "#{_1[1..]}: #{instance_variable_get(_1).inspect}" }.join(', ')}>"
end

class User < Model
  attribute :name
  attribute :age, :integer
end

class Admin < User
  attribute :active, :boolean
  attribute :roles, :list
  attribute :quota, :float
end

p User.new(name: " Ann ", age: "4x")
p Admin.new(name: "Bo", age: "0x1f", active: "YES", roles: "a , b,c", quota: "1e3")
p User.attributes, Admin.attributes.size
begin
  Admin.new(quota: "lots")
rescue ArgumentError => e
  puts e.message
end
