# Array, Hash, Range, Set and Struct share what they do not define.
# When `each` yields several values they arrive packed, and some methods pass them on apart.
module Enumerable
  def to_a(*args)
    all = []
    each(*args) { |item| all << item }
    all
  end
  alias entries to_a
  def to_set(kind = Set, &block) = kind.new(self, &block)
  def to_h
    hash, index = {}, -1
    each do |item|
      index += 1
      pair = block_given? ? (item.__is_packed ? yield(*item) : yield(item)) : item
      raise TypeError, "wrong element type #{pair.class}#{" at #{index}" if Array === self} (expected array)" unless Array === pair
      raise ArgumentError, "#{Array === self ? "wrong array length at #{index}" : "element has wrong array length"} (expected 2, was #{pair.size})" unless pair.size == 2
      hash[pair[0]] = pair[1]
    end
    hash
  end
  def map(&block)
    return __enumerator(__name) unless block_given?
    all = []
    spreads = Hash === self && block.lambda? && block.arity == 2
    each { |item| all << (spreads || item.__is_packed ? yield(*item) : yield(item)) }
    all
  end
  alias collect map
  def flat_map
    all = []
    each { |item| Array === (result = item.__is_packed ? yield(*item) : yield(item)) ? all.concat(result) : all << result }
    all
  end
  alias collect_concat flat_map
  def select
    all = []
    each { |item| all << item if yield item }
    all
  end
  alias filter select
  alias find_all select
  def filter_map
    all = []
    each { |item| (result = item.__is_packed ? yield(*item) : yield(item)) && all << result }
    all
  end
  def reject = __core(:find_all) { |item| yield(item) ? false : true }
  def compact = __core(:find_all) { |item| !item.nil? }
  def grep(pattern)
    all, wanted, last_match = [], __name == :grep, $~
    each { |item| all << (block_given? ? yield(item) : item) if (pattern === item ? true : false) == wanted }
    $~ = last_match unless block_given?
    all
  end
  alias grep_v grep
  def find(otherwise = nil)
    each { |item| return item if yield item }
    otherwise&.call
  end
  alias detect find
  def find_index(wanted = (by_block = true))
    return __enumerator(__name) if by_block && !block_given?
    index = 0
    each { |item| (by_block ? (item.__is_packed ? yield(*item) : yield(item)) : item.__equals(wanted)) ? (return index) : index += 1 }
    nil
  end
  def first(count = (single = true))
    return Enumerable.instance_method(:take).bind_call(self, count) unless single
    each { |item| return item }
    nil
  end
  def take(count)
    all = []
    each { |item| break if (all << item).size >= count } if count.__count("attempt to take negative size") > 0
    all
  end
  def take_while
    all = []
    each { |item| (item.__is_packed ? yield(*item) : yield(item)) ? all << item : break }
    all
  end
  def drop(count) = entries[count.__count("attempt to drop negative size")..] || []
  def drop_while
    is_kept = false
    __core(:find_all) { |item| is_kept ||= !yield(item) }
  end
  def include?(wanted)
    each { |item| return true if item.__equals(wanted) }
    false
  end
  alias member? include?
  def count(wanted = (any = true))
    count = 0
    each { |item| count += 1 if any ? !block_given? || (item.__is_packed ? yield(*item) : yield(item)) : item.__equals(wanted) }
    count
  end
  def all?(pattern = (plain = true))
    each { |item| return false unless plain ? block_given? ? (item.__is_packed ? yield(*item) : yield(item)) : item : pattern === item }
    true
  end
  def any?(pattern = (plain = true))
    each { |item| return true if plain ? block_given? ? (item.__is_packed ? yield(*item) : yield(item)) : item : pattern === item }
    false
  end
  def none?(*pattern, &block) = !__core(:any?, *pattern, &block)
  def one?(*pattern, &block)
    count = 0
    each { |item| return false if [item].any?(*pattern, &block) && (count += 1) > 1 }
    count == 1
  end
  def inject(*args)
    raise ArgumentError, "wrong number of arguments (given #{args.size}, expected #{block_given? ? 0 : 1}..2)" if args.size > 2 || (args.empty? && !block_given?)
    operator = args.pop if args.size == 2 || (args.size == 1 && !block_given?)
    is_started, total = !args.empty?, args[0]
    each do |item|
      total = !is_started ? item : operator ? total.__send__(operator, item) : yield(total, item)
      is_started = true
    end
    total
  end
  alias reduce inject
  # Floats are added with Kahan-Babuska compensation, as CRuby does.
  def sum(total = 0)
    return total + size * (2 * self.begin + size - 1) / 2 if Range === self && !block_given? && Integer === self.begin && Integer === self.end
    error = 0.0
    each do |item|
      item = yield item if block_given?
      if Integer === total && Integer === item
        total += item
      elsif (Float === total || Float === item) && total.__is_real && item.__is_real && (next_total = total.to_f + item).finite?
        error += total.abs >= item.abs ? (total - next_total) + item : (item - next_total) + total
        total = next_total
      else
        total = total.__send__(:+, item)
      end
    end
    Float === total ? total + error : total
  end
  def min(count = nil, &block) = count ? __extremes(count, 1, block) { |item| item } : __extreme(-1, &block)
  def max(count = nil, &block) = count ? __extremes(count, -1, block) { |item| item } : __extreme(1, &block)
  def minmax(&block) = entries.then { |all| [all.min(&block), all.max(&block)] }
  def min_by(count = nil) = count ? __extremes(count, 1) { |item| yield item } : __extreme_by(-1) { |item| yield item }
  def max_by(count = nil) = count ? __extremes(count, -1) { |item| yield item } : __extreme_by(1) { |item| yield item }
  def minmax_by = entries.map { |item| [yield(item), item] }.then { |all| [all.min_by(&:first)&.last, all.max_by(&:first)&.last] }
  def sort(&block) = (Array === self ? self + [] : entries).then { |all| block ? all.__merge_sort(&block) : all.__sorted_by(all) }
  def sort_by
    all, keys = [], []
    each { |item| all << item and keys << yield(item) }
    all.__sort_by(keys)
  end
  def group_by
    groups = {}
    each { |item| (groups[yield(item)] ||= []) << item }
    groups
  end
  def partition
    sides = [[], []]
    each { |item| sides[yield(item) ? 0 : 1] << item }
    sides
  end
  def tally(counts = {})
    each { |item| counts[item] = counts.fetch(item, 0) + 1 }
    counts
  end
  def uniq
    seen = {}
    each do |item|
      key = block_given? ? yield(item) : item
      seen[key] = item unless seen.key?(key)
    end
    seen.values
  end
  def each_with_index(*args)
    index = -1
    each(*args) { |item| yield item, index += 1 }
    self
  end
  def each_with_object(memo)
    each { |item| yield item, memo }
    memo
  end
  def each_entry
    each { |item| yield item }
    self
  end
  def reverse_each
    entries.reverse.each { |item| yield item }
    self
  end
  def each_slice(size)
    raise ArgumentError, "invalid slice size" if size <= 0
    slice = []
    each { |item| yield slice.tap { slice = [] } if (slice << item).size == size }
    yield slice unless slice.empty?
    self
  end
  def each_cons(size)
    raise ArgumentError, "invalid size" if size <= 0
    window = []
    each { |item| yield window.dup if (window = (window << item).last(size)).size == size }
    self
  end
  def cycle(count = nil)
    all = []
    each { |item| all << item and yield item } unless count && count <= 0
    all.each { |item| yield item } until all.empty? || (count && (count -= 1) <= 0)
  end
  def zip(*others)
    all = entries
    others = others.map { |other| Array === other ? other : other.to_enum(:each).first(all.size) }
    rows = all.each_with_index.map { |item, index| [item, *others.map { |other| other[index] }] }
    block_given? ? rows.each { |row| yield row } && nil : rows
  end
  def chunk(&block)
    return __enumerator(:chunk) unless block
    Enumerator.new do |out|
      runs = entries.map { |item| [block.call(item), item] }.slice_when { |before, after| before[0] != after[0] || after[0] == :_alone }
      runs.each { |run| out << [run[0][0], run.map(&:last)] unless run[0][0].nil? || run[0][0] == :_separator }
    end
  end
  def slice_when(&block) = __slices(block) { |slice, item| !slice.empty? && block.call(slice[-1], item) }
  def chunk_while(&block) = __slices(block) { |slice, item| !slice.empty? && !block.call(slice[-1], item) }
  def slice_before(pattern = nil, &block) = __slices(block || pattern) { |_, item| block ? block.call(item) : pattern === item }
  def slice_after(pattern = nil, &block) = __slices(block || pattern, true) { |_, item| block ? block.call(item) : pattern === item }
  def chain(*others) = Enumerator::Chain.new(self, *others)
  def lazy = Enumerator::Lazy.__allocate.__enumerate(self, :each, [], {}).__set(:@__label, "")
end

module Helpers
  # The `count` least items by the block's key, or with a `sign` of -1 the greatest. Like CRuby, it cuts a buffer back
  # whenever that is full, which decides which of several equal items stay, and in what order.
  def __extremes(count, sign, comparer = nil)
    count = count.__count("negative size (#{count})")
    return [] if count == 0
    order = ->(left, right) { comparer ? comparer.__core(:call, left[0], right[0]).__sign(left[0], right[0]) : left[0].__compare(right[0]) }
    kept, bar = [], nil
    each do |item|
      pair = [yield(item), item]
      next if bar && order.__core(:call, pair, bar) * sign >= 0
      bar = kept.__keep_first(count, sign, &order) if (kept << pair).size == count * 4
    end
    kept.__keep_first(count, sign, &order) if kept.size > count
    items = (comparer ? kept.__merge_sort(&order) : kept.__sorted_by(kept.map(&:first))).map(&:last)
    sign < 0 ? items.reverse : items
  end
  # Quickselect. It gives its last pivot.
  def __keep_first(count, sign)
    low, high = 0, size - 1
    while true
      __swap((low + high) / 2, high)
      # Lesser items gather before `less`, and those equal to the pivot from `equal` on.
      less, index, equal = low, low, high
      while index < equal
        side = yield(self[index], self[high]) * sign
        next __swap(index, equal -= 1) if side == 0
        __swap(index, (less += 1) - 1) if side < 0
        index += 1
      end
      ties = high - equal + 1
      [ties, (high - less + 1) / 2].min.times { |step| __swap(less + step, high - step) }
      break if count.between?(less, less + ties)
      count < less ? high = less - 1 : low = less + ties
    end
    slice!(count..).then { |rest| self[less] || rest[0] }
  end
  def __swap(first, second) = (self[first], self[second] = self[second], self[first])
  def __is_real = Integer === self || Float === self || Rational === self
  def __extreme(side)
    best, is_started = nil, false
    each do |item|
      best = item if !is_started || (block_given? ? yield(item, best).__sign(item, best) <=> 0 : Array === self ? -best.__compare(item) : item.__compare(best)) == side
      is_started = true
    end
    best
  end
  # The instruction for `[a, b].max` compares the other way round from the method.
  def __literal_extreme(is_max)
    best, index = self[0], 0
    best = self[index] if self[index].__compare(best) == (is_max ? 1 : -1) while (index += 1) < size
    best
  end
  def __extreme_by(side)
    best, best_key, is_started = nil, nil, false
    each do |item|
      key = yield item
      best, best_key = item, key if !is_started || key.__compare(best_key) == side
      is_started = true
    end
    best
  end
  def __merge_sort(&block)
    return self if size < 2
    left, right, merged = self[0, size / 2].__merge_sort(&block).reverse, self[size / 2..].__merge_sort(&block).reverse, []
    merged << (yield(left[-1], right[-1]).__sign(left[-1], right[-1]) <= 0 ? left : right).pop until left.empty? || right.empty?
    merged + left.reverse + right.reverse
  end
  def __slices(test, cuts_after = false, &cuts)
    raise ArgumentError, "tried to create Proc object without a block" unless test
    slices = Enumerator.new do |out|
      slice = []
      each do |item|
        is_cut = cuts.call(slice, item)
        slice << item if cuts_after
        out << slice and slice = [] if is_cut && !slice.empty?
        slice << item unless cuts_after
      end
      out << slice unless slice.empty?
    end
    Enumerator::Lazy === self ? slices.lazy : slices
  end
end
