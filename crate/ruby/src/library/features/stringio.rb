# Enough to capture output, or to read lines. Writing always appends.
class StringIO
  attr_reader :string

  def self.new(*) = super
  def initialize(string = +"") = (@string, @__position = string, 0)

  def write(*texts)
    __unsupported("Overwriting part of a StringIO") if @__position < @string.size
    texts.sum { |text| "#{text}".tap { |piece| @__position = (@string << piece).size }.bytesize }
  end

  def puts(*items) = __puts(items) && nil
  def print(*items) = write(*items) && nil
  def printf(*args) = write(format(*args)) && nil
  def <<(item) = write(item) && self
  def rewind = (@__position = 0)
  def read = @string[@__position..].tap { @__position = @string.size }
  def gets = @string[@__position..].lines[0]&.tap { |line| @__position += line.size }
  def readlines(**options) = read.lines(**options)
  def each_line(**options, &block) = read.each_line(**options, &block)
  def eof? = @__position >= @string.size
  def flush = self
  def close = nil

  def size = @string.bytesize
  alias length size
  def method_missing(name, *) = IO.method_defined?(name) || name == :truncate || name.start_with?("closed_") ? __unsupported("`StringIO##{name}`") : super
end
