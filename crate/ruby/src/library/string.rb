class String
  def self.new(*args, **options) = allocate.tap { |string| string.__send__(:initialize, *args, **options) }
  def self.try_convert(value) = value.__convert(:to_str)
  def initialize(text = "".__encoded(:binary), capacity: nil) = replace(text)
  def +@ = frozen? ? dup : self
  def %(args) = format(self, *(Array === args ? args : [args])).__encoded(self)
  def =~(pattern) = Regexp === pattern ? __search(pattern, 0)&.begin(0) : String === pattern ? raise(TypeError, "type mismatch: String given") : pattern =~ self
  def match(pattern, from = 0, &block) = pattern.__as_regexp.match(self, from, &block)
  def match?(pattern, from = 0) = pattern.__as_regexp.match?(self, from)
  def start_with?(*prefixes) = prefixes.any? { |prefix| Regexp === prefix ? __search(prefix, 0)&.begin(0) == 0 : self[0, prefix.__as_string.size] == prefix }
  def index(pattern, from = 0) = __find(pattern, from)&.begin(0)
  def rindex(pattern, from = size) = [from < 0 ? from + size : from, size].min.downto(0).find { |start| index(pattern, start) == start }
  def partition(pattern) = (found = __find(pattern, 0)) ? [found.pre_match, String === pattern ? pattern.dup : found[0], found.post_match] : [dup, "", ""]
  def rpartition(pattern) = (start = rindex(pattern)) ? (found = __find(pattern, start); [self[0, start], found[0], found.post_match]) : ["", "", dup]
  def sub(pattern, replacement = nil, &block) = __substitute(pattern, replacement, false, &block) || self + ""
  def gsub(pattern, replacement = nil, &block) = replacement || block ? __substitute(pattern, replacement, true, &block) || self + "" : __enumerator(:gsub, pattern)
  def sub!(pattern, replacement = nil, &block) = (text = __check_frozen.__substitute(pattern, replacement, false, &block)) && replace(text)
  def gsub!(pattern, replacement = nil, &block) = (text = __check_frozen.__substitute(pattern, replacement, true, &block)) && replace(text)
  def scan(pattern)
    all, found = [], nil
    while (found = __next_match(pattern, found))
      item = found.size > 1 ? found.captures : found[0]
      block_given? ? yield(item) : all << item
    end
    block_given? ? self : all
  end
  def upcase!(*args)
    text = __check_frozen.__core(__name[0..-2], *args)
    text == self ? nil : replace(text)
  end
  alias downcase! upcase!
  alias capitalize! upcase!
  alias swapcase! upcase!
  alias strip! upcase!
  alias lstrip! upcase!
  alias rstrip! upcase!
  alias chomp! upcase!
  alias chop! upcase!
  alias squeeze! upcase!
  alias tr! upcase!
  alias tr_s! upcase!
  alias delete! upcase!
  alias delete_prefix! upcase!
  alias delete_suffix! upcase!
  def reverse! = replace(reverse)
  def succ! = replace(succ)
  alias next! succ!
  def clear = replace(self[0, 0])
  def concat(*others) = self << others.inject(+"") { |text, other| text << other }
  def prepend(*others) = replace((others.join + self).__encoded(self))
  def insert(at, text) = (at == -1 ? self << text : __splice(at < 0 ? at + 1 : at, 0, text)) || raise(IndexError, "index #{at} out of string")
  def []=(*args)
    __splice(*args) or raise IndexError, Integer === args[0] ? "index #{args[0]} out of string" : "#{Regexp === args[0] ? "regexp" : "string"} not matched"
  end
  def slice!(*args) = __check_frozen && self[*args]&.tap { __splice(*args, "") }
  def chomp(suffix = "\n") = suffix == "\n" ? delete_suffix("\n").delete_suffix("\r") : suffix == "" ? sub(/(?:\r?\n)+\z/, "") : delete_suffix(suffix)
  def chop = end_with?("\r\n") ? self[0..-3] : self[0..-2]
  def chr = self[0] || ""
  def ord = empty? ? raise(ArgumentError, "empty string") : self[0].codepoints[0]
  def getbyte(index) = bytes[index]
  def hex = to_i(16)
  def oct = to_i({ "0x" => 16, "0b" => 2, "0d" => 10 }.fetch(lstrip.delete_prefix("-")[0, 2].downcase, 8))
  def sum(bits = 16) = bits > 0 ? bytes.sum % 2**bits : bytes.sum
  def to_r
    top, bottom = split("/")
    whole, fraction = (top || "").split(".")
    "#{whole}#{fraction}".to_i.__over(10**(fraction&.size || 0) * (bottom&.to_i || 1))
  end
  def ljust(width, pad = " ") = self + pad.__repeated(width.__index - size)
  def rjust(width, pad = " ") = (pad.__repeated(width.__index - size) + self).__encoded(self)
  def center(width, pad = " ") = rjust(size + (width.__index - size) / 2, pad).ljust(width, pad)
  def casecmp(other) = String === other ? tr("A-Z", "a-z") <=> other.tr("A-Z", "a-z") : nil
  def casecmp?(other) = String === other ? downcase == other.downcase : nil
  def lines(separator = "\n", chomp: false)
    __unsupported("`lines` by paragraph") if separator == ""
    pieces = split(separator == " " ? / / : separator, -1)
    last = pieces.pop
    all = pieces.map { |piece| chomp ? (piece + separator).chomp(separator) : piece + separator } + (last && !last.empty? ? [last] : [])
    block_given? ? all.each { |line| yield line } && self : all
  end
  def each_line(*args, **options) = lines(*args, **options).each { |line| yield line } && self
  def each_char = chars.each { |character| yield character } && self
  def each_codepoint = codepoints.each { |code| yield code } && self
  def grapheme_clusters(&block) = each_char.all? { |character| character.ord < 0x300 } && !include?("\r\n") ? chars(&block) : __unsupported("Grapheme clusters beyond Latin")
  def byteslice(*place) = ascii_only? ? self[*place] : __unsupported("`byteslice` beyond ASCII")
  def b = ascii_only? ? (self + "").__encoded(:binary) : __unsupported("A string that is not UTF-8")
  def unicode_normalize(form = :nfc) = ascii_only? ? dup : __unsupported("`unicode_normalize` beyond ASCII")
  def tr_s(from, to) = chars.chunk_while { |one, other| one.count(from) + other.count(from) == 2 && one.tr(from, to) == other.tr(from, to) }.map { |run| run[0].tr(from, to) }.join.__encoded(self)
  def each_byte = bytes.each { |byte| yield byte } && self
  def upto(last, excludes_last = false)
    if /\A(0|[1-9]\d*)\z/.match?(self) && /\A(0|[1-9]\d*)\z/.match?(last)
      Range.new(to_i, last.to_i, excludes_last).each { |number| yield number.to_s.__encoded(self) }
    elsif size == 1 && last.size == 1
      Range.new(ord, last.ord, excludes_last).each { |code| yield(+"" << code) }
    elsif size < last.size || self <= last
      text = dup
      until text.size > last.size || (excludes_last && text == last)
        yield text
        break if text == last || text.empty?
        text = text.succ
      end
    end
    self
  end
  def encoding = Encoding.const_get(__encoding)
  def force_encoding(encoding) = encoding.to_s.casecmp?("utf-8") ? __encoded("") : __unsupported("The encoding `#{encoding}`")
  def encode(encoding = "UTF-8", source = "UTF-8", **) = dup.force_encoding(source).force_encoding(encoding)
  def valid_encoding? = true
  def scrub(*) = dup
  def dump = ascii_only? ? inspect.__encoded(self) : __unsupported("`String#dump` beyond ASCII")
end

class Encoding
  def self.default_external = UTF_8
  def name = @__name
  alias to_s name
  def inspect = @__name == "ASCII-8BIT" ? __unsupported("Inspecting the binary encoding") : "#<Encoding:#{name}>"
end

class Symbol
  def to_proc = __symbol_proc
  def size(*args, &block) = to_s.__core(__name, *args, &block)
  alias length size
  alias [] size
  alias slice size
  alias =~ size
  alias match size
  alias match? size
  alias empty? size
  alias start_with? size
  alias end_with? size
  alias encoding size
  def upcase = to_s.__core(__name).to_sym
  alias downcase upcase
  alias capitalize upcase
  alias swapcase upcase
  alias succ upcase
  alias next upcase
  def casecmp(other) = Symbol === other ? to_s.__core(__name, other.to_s) : nil
  alias casecmp? casecmp
end

module Helpers
  def __as_regexp = String === self ? __regexp(0) : Regexp === self ? self : raise(TypeError, "wrong argument type #{__kind_name} (expected Regexp)")
  # Only a search for a Regexp sets `$~`.
  def __find(pattern, from)
    return __search(pattern, from) if Regexp === pattern
    last = $~
    __search(pattern.__as_string, from).tap { $~ = last }
  end
  def __repeated(width) = empty? ? raise(ArgumentError, "zero width padding") : width > 0 ? (self * (width / size + 1))[0, width] : ""
  # Nothing if the pattern is not there.
  def __substitute(pattern, replacement, all)
    raise ArgumentError, "wrong number of arguments (given 1, expected 2)" unless replacement || block_given?
    text, last, source = self[0, 0], nil, dup
    while (all || !last) && (found = source.__next_match(pattern, last))
      text << source.__between(last, found)
      text << (Hash === replacement ? replacement[found[0]].to_s : replacement ? found.__expand(replacement) : "#{yield found[0]}")
      last = found
    end
    $~ = last
    last && text << source.__between(last, nil)
  end
  def __parse_integer(base)
    text = strip.downcase
    prefix = { "0x" => 16, "0b" => 2, "0o" => 8 }[text.delete_prefix("-").delete_prefix("+")[0, 2]]
    base ||= prefix || (/\A[-+]?0/.match?(text) ? 8 : 10)
    digits = text.delete_prefix("-").delete_prefix("+")[(prefix == base ? 2 : 0)..]
    text.to_i(base) if /\A[0-9a-z]+(_[0-9a-z]+)*\z/.match?(digits) && digits.delete("_").chars.all? { |digit| digit.to_i(36) < base }
  end
end
