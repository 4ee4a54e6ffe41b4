require "delegate"
require "forwardable"

Product = Struct.new(:name, :cents, :tags)

class ProductPresenter < SimpleDelegator
  def price = "$%0.2f" % (cents / 100r)
  def name = super.split.map(&:capitalize).join(" ")
end

class Cart
  extend Forwardable
  include Enumerable
  def_delegators :@items, :each, :size, :<<
  def_delegator :@items, :last, :newest

  def initialize = @items = []
end

cart = Cart.new
cart << ProductPresenter.new(Product.new("green tea", 450, %i[drink]))
cart << ProductPresenter.new(Product.new("rye bread", 1299, %i[food fresh]))
cart.each_with_index { |item, i| puts "#{i + 1}. #{item.name} #{item.price}" }
p cart.flat_map(&:tags), cart.size, cart.newest.__getobj__
p cart.first.is_a?(Product), cart.first == cart.first.__getobj__
