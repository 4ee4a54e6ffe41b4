LIMIT = :top

module Api
  LIMIT = :api
  class Base
    LIMIT = :base
    def limit = LIMIT
    def dynamic = self.class::LIMIT
  end

  class Nested < Base
    def own = LIMIT
  end
end

class Api::Compact < Api::Base
  def own = LIMIT
end

class Other < Api::Base
  LIMIT = :other
  def own = LIMIT
end

objects = [Api::Nested, Api::Compact, Other].map(&:new)
2.times do |round|
  objects.each { |o| puts "%-13s %-6s %-6s %s" % [o.class, o.limit, o.dynamic, o.own] }
  Api::Nested.const_set(:LIMIT, :nested) if round == 0
end
