class BasicObject
  def !=(other) = __send__(:==, other) ? false : true
  def __id__ = object_id
end

module Kernel
  def !~(other) = __send__(:=~, other) ? false : true
  def <=>(other) = __equals(other) ? 0 : nil
  def object_id
    case self
    when Integer then 2 * self + 1
    when nil then 4
    when true then 20
    when false then 0
    else ($__ids ||= {}.compare_by_identity)[self] ||= __caveat("Real object ids differ from these.") || 8 * $__ids.size + 16
    end
  end
  def inspect
    names = instance_variables
    chosen = __send__(:instance_variables_to_inspect) if Kernel.private_method_defined?(:instance_variables_to_inspect)
    names &= chosen if chosen
    head = __default_to_s.__encoded(:binary)
    return head if names.empty?
    __unless_recursive("#{head.chop} ...>") { "#{head.chop} #{names.map { |name| "#{name}=#{__get(name).inspect}" }.join(", ")}>".__encoded(head) }
  end
  def tap
    yield self
    self
  end
  def then = yield(self)
  alias yield_self then
  def display = print(self)
  def initialize_dup(original) = __send__(:initialize_copy, original)
  def initialize_clone(original, freeze: nil) = __send__(:initialize_copy, original)
  def extend(first, *rest) = __mix_in([first, *rest], :extend_object, :extended)
  def singleton_method(name)
    return method(name) if __has_singleton && (singleton_class.method_defined?(name, false) || singleton_class.private_method_defined?(name, false))
    return method(name) if __since(:singleton_method_sees_modules) && __has_singleton && singleton_class.ancestors.take_while { |owner| owner != singleton_class.superclass }.any? { |owner| owner.method_defined?(name, false) || owner.private_method_defined?(name, false) }
    raise NameError.new("undefined singleton method #{name.__quoted} for #{inspect}", name, receiver: self)
  end
  def enum_for(name = :each, *args, **options, &size) = __enumerator(name, *args, **options).__set(:@__size, size || :unknown)
  alias to_enum enum_for
  def loop
    yield while true
  rescue StopIteration => stop
    stop.result
  end
  def raise(*args, **options)
    has_cause = options.key?(:cause)
    cause = options.delete(:cause)
    kind, *rest = args
    ArgumentError.new("only cause is given with no arguments").__throw if has_cause && args.empty?
    error = if args.empty? then $! || RuntimeError.new("")
            elsif String === kind && rest.empty? then RuntimeError.new(kind)
            elsif kind.respond_to?(:exception) then kind.exception(*rest.first(1), **options)
            end
    TypeError.new("exception class/object expected").__throw unless Exception === error
    error.set_backtrace(rest[1]) if rest[1]
    error.__set(:@__cause, cause) if has_cause
    error.__throw
  end
  alias fail raise
  def catch(tag = Object.new)
    ($__catches ||= []).push([tag, proc { |value| return value }])
    block_given? ? yield(tag) : raise(LocalJumpError, "no block given")
  ensure
    $__catches.pop
  end
  def throw(tag, value = nil)
    _, leave = ($__catches || []).reverse.find { |other, _| other.equal?(tag) }
    leave ? leave.call(value) : UncaughtThrowError.allocate.__set(:@__message, "uncaught throw #{tag.inspect}").__set(:@__tag, tag).__set(:@__value, value).__throw
  end
  def print(*items) = items.each { |item| $stdout.write("#{item}") } && nil
  def printf(*args) = args.empty? ? nil : $stdout.write(format(*args)) && nil
  def putc(item) = $stdout.write(String === item ? item[0] : item.chr) && item
  def p(*items)
    items.each { |item| $stdout.write("#{item.inspect}\n") }
    items.size > 1 ? items : items[0]
  end
  def pp(*items)
    items.each { |item| $stdout.write("#{item.__pretty(0, 0)}\n") }
    items.size > 1 ? items : items[0]
  end
  def warn(*messages, uplevel: nil, category: nil) = messages.empty? || category ? nil : $stderr.puts(*messages)
  def require(name)
    name = "benchmark" if name == "benchmark/ips"
    return false if ($__features ||= %w[enumerator thread rational fiber]).include?(name)
    $__features << name
    return !__since(:core_set) if name == "set"
    :Benchmark.__forget_constant if name == "benchmark"
    name.__load_feature
    true
  end
  def autoload?(name, inherits = true) = nil
  def __dir__ = __caveat("Cutaway calls the snippet's folder `.`.") || "."
  def at_exit(&block) = ($__at_exit ||= []).push(block).last
  def exit(status = true) = SystemExit.new(status, "exit").__throw
  def abort(message = "exit") = SystemExit.new(1, message).__throw
  def sleep(seconds = nil)
    raise TypeError, "can't convert #{seconds.class} into time interval" unless Numeric === (seconds || __unsupported("Sleeping for ever"))
    raise ArgumentError, "time interval must not be negative" if seconds < 0
    __wait_at_most(seconds) { false }
    seconds.round
  end
  def caller_locations(start = 1, length = nil)
    frames = Range === start ? __caller[start] : __caller[start, length || 1 << 30]
    frames&.map { |frame| frame.__location }
  end
  def caller(start = 1, length = nil) = caller_locations(start, length)&.map(&:to_s)
  def Array(value) = Array === value ? value : value.__convert(:to_ary) || value.__convert(:to_a) || [value]
  def String(value) = value.__convert(:to_str) || value.to_s
  def Hash(value) = value.nil? || value == [] ? {} : value.__convert(:to_hash) || raise(TypeError, "can't convert #{value.class} into Hash")
  def Integer(value, base = nil, exception: true)
    return value.__parse_integer(base) || raise(ArgumentError, "invalid value for Integer(): #{value.inspect}") if String === value
    (value.nil? ? nil : value.__convert(:to_int) || value.__convert(:to_i)) || raise(TypeError, "can't convert #{value.__kind_name} into Integer")
  rescue ArgumentError, TypeError, FloatDomainError
    raise if exception
  end
  def Float(value, exception: true)
    return (value.nil? ? nil : value.__convert(:to_f)) || raise(TypeError, "can't convert #{value.__kind_name} into Float") unless String === value
    /\A\s*[-+]?(\d+(_\d+)*)?\.?\d+(_\d+)*([eE][-+]?\d+)?\s*\z/.match?(value) ? value.to_f : raise(ArgumentError, "invalid value for Float(): #{value.inspect}")
  rescue ArgumentError, TypeError
    raise if exception
  end
  def Complex(real, imaginary = 0) = real.__plus_i(imaginary)
  def Rational(top, bottom = 1, exception: true) = !exception ? __unsupported("`Rational` without exceptions") : Integer === top && Integer === bottom ? top.__over(bottom) : top.to_r / bottom.to_r
end

module Helpers
  def __puts_to_stdout(*items) = $stdout.equal?(self) ? __puts(items) && nil : $stdout.puts(*items)
  def __puts(items)
    write("\n") if items.empty?
    items.each do |item|
      list = Array === item ? item : String === item ? nil : item.__convert(:to_ary)
      next list.__unless_recursive(nil) { list.empty? || __puts(list) } || write("[...]\n") if list
      text = "#{item}"
      write(text.end_with?("\n") ? text : "#{text}\n")
    end
    true
  end
  # What `pp` prints at an indentation, with room for the brackets that will follow.
  def __pretty(indent, trailing)
    __unsupported("`pp` of an object with its own `pretty_print`") if __core(:class).method_defined?(:pretty_print)
    flat = inspect
    __unsupported("`pp` of a Set") if flat.include?("Set: {")
    return flat if indent + flat.size + trailing <= 79 || !(Array === self || Hash === self || flat.start_with?("#<") || flat.include?("\\n"))
    __unsupported("`pp` of an object that needs several lines") unless Array === self || Hash === self
    lines = each_with_index.map do |item, index|
      room = index == size - 1 ? trailing + 1 : 1
      next item.__pretty(indent + 1, room) if Array === self
      head, value = item[0].__key_label, item[1].inspect
      indent + 1 + head.size + value.size + room <= 79 ? head + value : "#{head.rstrip}\n#{" " * (indent + 2)}#{item[1].__pretty(indent + 2, room)}"
    end
    body = lines.join(",\n#{" " * (indent + 1)}")
    Array === self ? "[#{body}]" : "{#{body}}"
  end
end

module Comparable
  def ==(other) = equal?(other) || ((order = self <=> other) ? order.__sign(self, other) == 0 : false)
  def <(other) = (self <=> other).__sign(self, other) < 0
  def <=(other) = (self <=> other).__sign(self, other) <= 0
  def >(other) = (self <=> other).__sign(self, other) > 0
  def >=(other) = (self <=> other).__sign(self, other) >= 0
  def between?(low, high) = __compare(low) >= 0 && __compare(high) <= 0
  def clamp(low, high = (whole = true; low.end))
    raise ArgumentError, "cannot clamp with an exclusive range" if whole && high && low.exclude_end?
    low = low.begin if whole
    raise ArgumentError, "min argument must be less than or equal to max argument" if low && high && low.__compare(high) > 0
    order = low ? __compare(low) : 1
    order == 0 ? self : order < 0 ? low : high && __compare(high) > 0 ? high : self
  end
end

# TrueClass and FalseClass share these.
class NilClass
  def to_s = (nil? ? :"" : self ? :true : :false).name
  def inspect = nil? ? :nil.to_s : to_s
  def nil? = true
  def &(other) = self && other ? true : false
  def |(other) = self || other ? true : false
  def ^(other) = self ? !other : other ? true : false
  def ===(other) = equal?(other)
  def =~(other) = nil
  def to_a = []
  def to_h = {}
  def to_i = 0
  def to_f = 0.0
  def to_r = 0.to_r
end

class Proc
  def curry(count = arity < 0 ? -arity - 1 : arity)
    least = arity < 0 ? -arity - 1 : arity
    if lambda? && (count < least || (arity >= 0 && count > least))
      raise ArgumentError, "wrong number of arguments (given #{count}, expected #{least}#{"+" if arity < 0})"
    end
    step = nil
    take = ->(given) { given.size >= count ? call(*given) : step.call(given) }
    step = ->(given) { lambda? ? ->(*more) { take.call(given + more) } : proc { |*more| take.call(given + more) } }
    count == 0 ? call : step.call([])
  end
  def >>(other) = __compose(self, other.__callable)
  def <<(other) = __compose(other.__callable, self)
  def inspect = "#{__default_to_s.chop}#{__proc_symbol ? "(&#{__proc_symbol.inspect})" : source_location&.join(":")&.prepend(" ")}#{" (lambda)" if lambda?}>"
  alias to_s inspect
end

class Method
  def curry(*count) = to_proc.curry(*count)
  def >>(other) = to_proc >> other
  def <<(other) = to_proc << other
  def hash = [owner, original_name].hash
  def inspect
    shapes = { req: "%s", opt: "%s=...", rest: "*%s", keyreq: "%s:", key: "%s: ...", keyrest: "**%s", block: "&%s" }
    list = parameters.map { |kind, word| shapes[kind] % (word ? word.name.delete("*&") : kind == :req ? "_" : "") }
    holder = if Method === self && owner.singleton_class?
               "#{receiver.inspect}#{"(#{owner.attached_object.inspect})" unless owner.attached_object.equal?(receiver)}."
             elsif Method === self
               base = Module === receiver ? receiver.singleton_class : receiver.class
               source = original_name != name && owner.method_defined?(original_name) ? owner.instance_method(original_name).owner : owner
               "#{base.inspect}#{"(#{source.inspect})" unless source.equal?(base)}#"
             else
               "#{owner.inspect}#"
             end
    place = source_location&.join(":")
    "#<#{self.class}: #{holder}#{name}#{"(#{original_name})" if original_name != name}(#{list.join(", ")})#{" " if place}#{place}>".__encoded(:binary)
  end
  alias to_s inspect
end

module Helpers
  def __callable = respond_to?(:call) ? self : raise(TypeError, "callable object is expected")
  # It is a lambda unless what it calls first is a plain proc.
  def __compose(first, second)
    both = ->(*args, **options, &block) { second.call(first.call(*args, **options, &block)) }
    Proc === first && !first.lambda? ? proc { |*args, **options, &block| both.call(*args, **options, &block) } : both
  end
end
