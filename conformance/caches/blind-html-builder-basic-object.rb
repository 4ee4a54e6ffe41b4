class Markup < BasicObject
  def initialize
    @out = +""
    @depth = 0
  end

  def method_missing(tag, text = nil, **attrs, &block)
    open = [tag, *attrs.map { |k, v| %(#{k.to_s.tr('_', '-')}="#{v}") }].join(" ")
    pad = "  " * @depth
    if block
      @out << "#{pad}<#{open}>\n"
      @depth += 1
      instance_eval(&block)
      @depth -= 1
      @out << "#{pad}</#{tag}>\n"
    else
      @out << "#{pad}<#{open}>#{text.to_s.gsub(/[<>&]/, '<' => '&lt;', '>' => '&gt;', '&' => '&amp;')}</#{tag}>\n"
    end
  end
end

puts(Markup.new.div(class: "card", data_id: 7) do
  h1 "Fish & chips"
  ul { %w[<cod> haddock].each { |f| li f } }
  p "Open daily"
end)
