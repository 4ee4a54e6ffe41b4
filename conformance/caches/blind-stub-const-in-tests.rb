module Billing
  TAX = 0.2
  def self.gross(net) = (net * (1 + TAX)).round(2)
end

def stub_const(mod, name, value)
  old = mod.const_get(name)
  mod.send(:remove_const, name)
  mod.const_set(name, value)
  yield
ensure
  mod.send(:remove_const, name)
  mod.const_set(name, old)
end

puts Billing.gross(19.99)
[0, 0.05, 0.175].each do |rate|
  stub_const(Billing, :TAX, rate) { printf("%-6s %8.2f\n", "#{(rate * 100).round(1)}%", Billing.gross(19.99)) }
end
puts Billing.gross(19.99)
