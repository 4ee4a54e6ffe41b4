Account = Struct.new(:owner, :balance, keyword_init: true)

module Source
  def transfer_to(other, amount)
    raise ArgumentError, "insufficient funds: #{balance} < #{amount}" if balance < amount
    self.balance -= amount
    other.receive(amount)
  end
end

module Sink
  def receive(amount)
    self.balance += amount
  end
end

accounts = %w[ann bob cy].map { |n| Account.new(owner: n.capitalize, balance: 100) }
accounts.permutation(2).each_with_index do |(from, to), i|
  from.extend(Source).transfer_to(to.extend(Sink), 30 * (i + 1))
rescue ArgumentError => e
  puts "#{from.owner}: #{e.message}"
end
pp accounts
p accounts.sum(&:balance), accounts.first.singleton_class.include?(Sink)
