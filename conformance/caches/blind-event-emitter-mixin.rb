module Emitter
  def on(event, callable = nil, &block)
    handlers[event] << (callable || block)
    self
  end

  def emit(event, *payload) = handlers[event].map { |h| h.call(*payload) }

  private

  def handlers = @handlers ||= Hash.new { |h, k| h[k] = [] }
end

class Audit
  def call(amount) = puts("audit #{amount}")
  def note(amount) = puts("note #{amount.digits.reverse.inspect}")
end

class Till
  include Emitter
end

double = ->(x) { x * 2 }
till = Till.new
till.on(:sale) { |a| puts "block #{a}" }.on(:sale, Audit.new).on(:sale, Audit.new.method(:note))
till.on(:sale, double >> method(:puts))
[12, 305].each { till.emit(:sale, _1) }
begin
  till.handlers
rescue NoMethodError => e
  puts e.message[/private method .handlers. called/]
end
