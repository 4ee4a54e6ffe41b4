class Regexp
  def self.compile(*args) = new(*args)
  def self.last_match(group = nil) = group ? $~ && $~[group] : $~
  def self.union(*patterns) = patterns.flatten.then { |all| all.empty? ? /(?!)/ : all.size == 1 && Regexp === all[0] ? all[0] : new(all.map { |part| Regexp === part ? part.to_s : escape(part) }.join("|")) }
  def initialize(source, flags = 0, timeout: nil)
    flags = String === flags ? flags.chars.sum { |flag| { "i" => 1, "x" => 2, "m" => 4 }.fetch(flag) } : Integer === flags ? flags : flags ? 1 : 0
    __initialize_regexp(Regexp === source ? source : source.__regexp(flags))
  end
  def match(text, from = 0)
    found = text.__search(self, from)
    found && block_given? ? yield(found) : found
  end
  def =~(text) = text.__search(self, 0)&.begin(0)
  def ===(text) = (String === text || Symbol === text) && text.__search(self, 0) ? true : false
  def ==(other) = Regexp === other && source == other.source && options == other.options
  alias eql? ==
  def hash = [source, options].hash
  def names = __group_names.uniq
  def named_captures = names.size == __group_names.size ? names.each_with_index.to_h { |name, index| [name, [index + 1]] } : __unsupported("`named_captures` with a repeated name")
  def casefold? = options & 1 == 1
  def inspect = "/#{__escaped_source}/#{__flags(options)}".__encoded(:ascii)
  def to_s = "(?#{__flags(options)}#{"-" if options != 7}#{__flags(~options)}:#{__escaped_source})".__encoded(:ascii)
end

class MatchData
  def [](key, length = nil) = length ? to_a[key, length] : Range === key ? to_a[key] : __group(key)
  def captures = to_a.drop(1)
  alias deconstruct captures
  def names = Regexp === regexp ? regexp.names : []
  def named_captures(symbolize_names: false) = names.to_h { |name| [symbolize_names ? name.to_sym : name, self[name]] }
  def deconstruct_keys(keys) = named_captures(symbolize_names: true)
  def values_at(*keys) = keys.map { |key| self[key] }
  def match(group) = self[group]
  def begin(group) = offset(group)[0]
  def end(group) = offset(group)[1]
  def size = to_a.size
  alias length size
  def to_s = self[0]
  def inspect = "#<MatchData #{self[0].inspect}#{captures.each_with_index.map { |text, index| " #{names[index] || index + 1}:#{text.inspect}" }.join}>"
end

module Helpers
  def __flags(options) = { 4 => "m", 1 => "i", 2 => "x" }.filter_map { |bit, flag| flag if options & bit == bit }.join
  def __escaped_source = source.split("\\/", -1).map { |part| part.split("/", -1).join("\\/") }.join("\\/")
end
