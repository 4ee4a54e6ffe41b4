# The world outside the snippet: two streams, and a clock that the cost estimates drive.
class IO
  def write(*texts) = texts.sum { |text| @__name == :STDOUT ? "#{text}".__write : "#{text}".bytesize }
  def puts(*items) = __puts(items) && nil
  def print(*items) = items.each { |item| write(item) } && nil
  def printf(*args) = write(format(*args)) && nil
  def <<(item) = write(item) && self
  def flush = self
  def sync = @__sync || false
  def sync=(value)
    @__sync = value
  end
  def tty? = false
  alias isatty tty?
  def fileno = @__name == :STDOUT ? 1 : 2
  def inspect = "#<IO:<#{@__name}>>"
end

module Process
  def self.clock_gettime(clock, unit = :float_second)
    scale = { "second" => 1, "millisecond" => 1e3, "microsecond" => 1e6, "nanosecond" => 1e9 }.fetch(unit.name.delete_prefix("float_"))
    unit.start_with?("float_") ? __seconds * scale : (__seconds * scale).to_i
  end
end

module GC
  def self.start(**) = nil
  def self.stress = false
  def self.disable = ($__is_gc_off || false).tap { $__is_gc_off = true }
  def self.enable = ($__is_gc_off || false).tap { $__is_gc_off = false }
end

class RubyVM
  def self.stat(key = nil)
    __caveat("`RubyVM.stat` counts from the start of the snippet here, so only differences match the real figures.")
    misses, invalidations = __constant_counts
    known = { constant_cache_invalidations: invalidations, constant_cache_misses: misses }
    known.default_proc = proc { |_, other| __unsupported("`RubyVM.stat(#{other.inspect})`") }
    key ? known[key] : known
  end
end

module Warning
  def self.[]=(category, value)
    value
  end
end

module Helpers
  def __seconds
    __caveat("The clock here is an estimate. It counts only calls, definitions, heap walks and `sleep`.")
    __nanoseconds / 1e9 + ($__slept || 0)
  end
end

# Only the round trip, which people use for a deep copy. What `dump` gives is good for nothing but `load`.
module Marshal
  def self.dump(value, *more)
    __unsupported("`Marshal.dump` with a stream or a limit") unless more.empty?
    dumped = BasicObject.new.__set(:@__value, value.__deep_copy({}.compare_by_identity))
    dumped.singleton_class.define_method(:method_missing) { |*| __unsupported("The text that `Marshal.dump` gives") }
    dumped
  end
  def self.load(dumped, *more) = String === dumped || !more.empty? ? __unsupported("`Marshal.load` of a string, or with options,") : dumped.__get(:@__value).__deep_copy({}.compare_by_identity)
end

module Helpers
  def __deep_copy(copies)
    return self if nil? || equal?(true) || equal?(false) || Numeric === self || Symbol === self || Range === self || Regexp === self || (Module === self && name)
    return copies[self] if copies.key?(self)
    raise TypeError, "no _dump_data is defined for class #{self.class}" if Proc === self || Method === self || Thread::Mutex === self
    raise TypeError, "can't dump hash with default proc" if Hash === self && default_proc
    raise TypeError, "singleton can't be dumped" if __has_singleton && !(Module === self) && !singleton_class.instance_methods(false).empty?
    mixins = __has_singleton ? singleton_class.ancestors.drop(1) - self.class.ancestors : []
    if Module === self || !self.class.name || !mixins.all?(&:name) || Exception === self || %i[marshal_dump _dump].any? { |hook| respond_to?(hook, true) }
      __unsupported("`Marshal.dump` of this object")
    end
    copy = copies[self] = self.class.__allocate
    mixins.reverse_each { |mixin| mixin.__core(:extend_object, copy) }
    case self
    when String then copy.replace(self)
    when Array then copy.replace(map { |item| item.__deep_copy(copies) })
    when Hash then copy.merge!(to_a.__deep_copy(copies).to_h).default = default.__deep_copy(copies)
    end
    [*instance_variables, *(:@__store if @__store)].each { |name| copy.__set(name, __get(name).__deep_copy(copies)) }
    Data === self ? copy.freeze : copy
  end
end

module ObjectSpace
  def self.garbage_collect(**) = nil

  def self.each_object(kind = Object)
    __unsupported("`ObjectSpace.each_object` for a built-in class") unless kind == Class || kind == Module || kind.__is_own
    __caveat("`each_object` lists objects in an order of its own, and here nothing is ever collected.")
    kind.__heap_objects.each { |object| yield object }.size
  end
end

class ObjectSpace::WeakMap
  def [](key) = @__pairs && @__pairs[key]
  def []=(key, value)
    (@__pairs ||= {}.compare_by_identity)[key] = value
  end
  def key?(key) = @__pairs ? @__pairs.key?(key) : false
  alias include? key?
  def size = @__pairs ? @__pairs.size : 0
end
