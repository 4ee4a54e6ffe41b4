class Template
  def initialize(text)
    code = text.split(/(<%=?.*?%>)/m).map do |piece|
      case piece
      when /\A<%=(.*)%>\z/m then "out << (#{$1}).to_s"
      when /\A<%(.*)%>\z/m then Regexp.last_match(1)
      else "out << #{piece.dump}"
      end
    end
    @source = ["out = +''", *code, "out"].join("\n")
  end

  def render(**locals)
    scope = binding
    locals.each { |k, v| scope.local_variable_set(k, v) }
    scope.eval(@source)
  end

  def plural(n, word) = "#{n} #{word}#{'s' unless n == 1}"
end

template = Template.new(<<~TEXT)
  Hi <%= name.capitalize %>, you have <%= plural(items.size, "item") %>:
  <% items.each.with_index(1) do |item, i| %>  <%= i %>) <%= item.succ %>
  <% end %>Bye
TEXT
puts template.render(name: "ann", items: %w[az Zz])
puts template.render(name: "élodie", items: ["a9"])
