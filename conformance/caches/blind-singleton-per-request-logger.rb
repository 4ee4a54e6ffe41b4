class Request
  attr_reader :path
  def initialize(path) = @path = path
  def to_s = "GET #{path}"
end

def handle(request) = request.to_s.size

plain = 50.times.map { |i| Request.new("/items/#{i}") }
puts plain.sum { handle(_1) }

tagged = 50.times.map do |i|
  Request.new("/items/#{i}").tap do |r|
    r.define_singleton_method(:to_s) { "[#{i.to_s(16).upcase}] #{super()}" } if (i % 10).zero?
  end
end
puts tagged.sum { handle(_1) }
puts tagged.select { |r| r.singleton_methods.any? }
