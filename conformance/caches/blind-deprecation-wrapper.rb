module Deprecatable
  def deprecate(old_name, new_name)
    define_method(old_name) do |*args, **opts, &blk|
      (@warned ||= {})[old_name] ||= begin
        puts "[DEPRECATION] `#{old_name}` is deprecated. Use `#{new_name}` instead."
        true
      end
      public_send(new_name, *args, **opts, &blk)
    end
  end
end

class Invoice
  extend Deprecatable
  def initialize(cents) = @cents = cents
  def total(currency: "USD") = format("%s %.2f", currency, @cents / 100.0)
  deprecate :amount, :total
end

invoice = Invoice.new(123_456)
3.times { puts invoice.amount }
puts invoice.amount(currency: "EUR")
p Invoice.instance_method(:amount).arity, Invoice.instance_method(:total).parameters
