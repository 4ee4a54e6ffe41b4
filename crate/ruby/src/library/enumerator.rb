class Enumerator
  def self.produce(first = (is_bare = true), &step)
    new(Float::INFINITY) do |out|
      out << (value = is_bare ? step.call(nil) : first)
      loop { out << (value = step.call(value)) }
    end
  end
  def self.product(*sources, &block) = block ? sources[0].to_a.product(*sources.drop(1).map(&:to_a), &block) && nil : __unsupported("`Enumerator.product` without a block")
  def initialize(size = nil, &block) = __enumerate(Enumerator::Generator.allocate.__set(:@__block, block), :each, [], {}).__set(:@__size, size || :unknown)
  def each(&block) = block ? @__source.__send__(@__method, *@__args, **@__options, &block) : self
  def with_index(offset = 0)
    index = (offset || 0) - 1
    each { |item| yield item, index += 1 }
  end
  alias each_with_index with_index
  def with_object(memo)
    each { |item| yield item, memo }
    memo
  end
  alias each_with_object with_object
  def peek
    @__fiber ||= Fiber.new do
      @__result = each { |item| Fiber.yield([item]) && nil }
      nil
    end
    @__ahead ||= @__fiber.alive? && @__fiber.resume
    @__ahead ? @__ahead[0] : StopIteration.new("iteration reached an end").__set(:@__result, @__result).__throw
  end
  def next = peek.tap { @__ahead = nil }
  def rewind = __set(:@__fiber, nil).__set(:@__ahead, nil)
  def size
    __unsupported("The size of a lazy enumerator") if @__origin
    return @__size == :unknown ? nil : Proc === @__size ? @__size.call(*@__args) : @__size if @__size
    return Float::INFINITY if @__method == :loop || (@__method == :cycle && @__args.empty?)
    return if %i[find detect find_index index rindex take_while drop_while bsearch gsub each_line].include?(@__method)
    return count if @__method == :cycle || @__method.start_with?("repeated_")
    return count if Integer === @__source || String === @__source || Enumerator::ArithmeticSequence === self || %i[each_slice each_cons combination permutation].include?(@__method)
    @__source.respond_to?(:size) ? @__source.__send__(:size) : nil
  end
  def +(other) = chain(other)
  def inspect = "#<#{self.class}: #{(@__origin || @__source).inspect}#{@__label || @__method.__call_label(@__args)}>"
end

class Enumerator::ArithmeticSequence
  def begin = Range === @__source ? @__source.begin : @__source
  def end = Range === @__source ? @__source.end : @__args[0]
  def step = @__args[-1]
  def first(count = nil) = count ? take(count) : take(1)[0]
  def last(*count) = entries.last(*count)
  def inspect = "(#{Range === @__source ? "(#{@__source.inspect})" : @__source.inspect}.#{@__method}(#{@__args.map(&:inspect).join(", ")}))"
end

class Enumerator::Chain
  def initialize(*sources) = (@__sources = sources)
  def each(&block) = block ? @__sources.each { |source| source.each(&block) } && self : self
  def size = @__sources.sum(&:size)
  def inspect = "#<Enumerator::Chain: #{@__sources.inspect}>"
end

class Enumerator::Generator
  def each(*args, &block) = @__block.call(Enumerator::Yielder.allocate.__set(:@__block, block), *args)
end

class Enumerator::Yielder
  def yield(*items) = @__block.call(*items)
  def <<(item)
    @__block.call(item)
    self
  end
  def to_proc = proc { |*items| @__block.call(*items) }
end

class Enumerator::Lazy
  def initialize(source, size = nil, &step) = __enumerate(Enumerator.new { |out| source.each { |*items| step.call(out, *items) } }, :each, [], {})
  def map(&block) = __lazily(__name) { |out| each { |item| out << block.call(item) } }
  alias collect map
  def flat_map(&block) = __lazily(__name) { |out| each { |item| (result = block.call(item); Array === result || Enumerator::Lazy === result) ? result.each { |part| out << part } : out << result } }
  alias collect_concat flat_map
  def select(&block) = __lazily(__name) { |out| each { |item| out << item if block.call(item) } }
  alias filter select
  alias find_all select
  def reject(&block) = __lazily(__name) { |out| each { |item| out << item unless block.call(item) } }
  def filter_map(&block) = __lazily(__name) { |out| each { |item| (result = block.call(item)) && out << result } }
  def grep(pattern, &block) = __lazily(__name, pattern) { |out| each { |item| out << (block ? block.call(item) : item) if pattern === item } }
  def grep_v(pattern, &block) = __lazily(__name, pattern) { |out| each { |item| out << (block ? block.call(item) : item) unless pattern === item } }
  def compact = __lazily(__name) { |out| each { |item| out << item unless item.nil? } }
  def take_while(&block) = __lazily(__name) { |out| each { |item| block.call(item) ? out << item : break } }
  def drop_while(&block) = __lazily(__name) { |out| (is_kept = false; each { |item| out << item if is_kept ||= !block.call(item) }) }
  def take(count) = __lazily(__name, count) { |out| (left = count) > 0 && each { |item| out << item and (left -= 1) == 0 and break } }
  def drop(count) = __lazily(__name, count) { |out| (left = count) && each { |item| out << item if (left -= 1) < 0 } }
  def uniq(&block) = __lazily(__name) { |out| (seen = Set.new) && each { |item| out << item if seen.add?(block ? block.call(item) : item) } }
  def zip(*others) = __lazily(__name, *others) { |out| (index = -1) && each { |item| index += 1 and out << [item, *others.map { |other| other.first(index + 1)[index] }] } }
  def with_index(offset = 0, &block) = __lazily(:with_index, offset) { |out| (index = offset - 1) && each { |item| (index += 1; block&.call(item, index); out << (block ? item : [item, index])) } }
  def slice_when(*args, &block) = Enumerable.instance_method(__name).bind_call(self, *args, &block)
  alias chunk_while slice_when
  alias slice_before slice_when
  alias slice_after slice_when
  def force = entries
  def lazy = self
  def eager = __enumerator(:each)
end

class Fiber
  def self.yield(*values) = __fiber_current ? __fiber_suspend(values.size > 1 ? values : values[0]) : Kernel.raise(FiberError, "can't yield from root fiber")
  def self.[](key) = __running_fiber.__table(:@__storage)[key]
  def self.[]=(key, value)
    __running_fiber.__table(:@__storage)[key] = value
  end
  def initialize(storage: true, &body) = (@__body, @__storage = body, (true.equal?(storage) ? __running_fiber.__get(:@__storage) : storage).dup)
  def alive? = !@__is_dead
  def resume(*args)
    Kernel.raise FiberError, "attempt to resume a terminated fiber" if @__is_dead
    Kernel.raise FiberError, "attempt to resume the current fiber" if @__is_running
    begin
      body, @__body, @__is_running = @__body, nil, true
      return __fiber_continue(args.size > 1 ? args : args[0]) unless body
      __fiber_start do
        body.call(*args)
      ensure
        @__is_dead = __fiber_end
      end
    ensure
      @__is_running = false
    end
  end
end

module Helpers
  def __enumerator(name, *args, **options) = (Enumerator::Lazy === self && name != :each ? Enumerator::Lazy : Enumerator).__allocate.__enumerate(self, name, args, options)
  def __enumerate(source, name, args, options)
    @__source, @__method, @__args, @__options = source, name, args, options
    self
  end
  def __lazily(name, *args, &body)
    Enumerator.new(&body).lazy.__set(:@__origin, self).__set(:@__label, name.__call_label(args))
  end
  def __call_label(args) = ":#{self}#{"(#{args.map(&:inspect).join(", ")})" unless args.empty?}"
end
