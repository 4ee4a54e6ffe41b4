# Threads take turns: one runs until it has to wait. That is one of the orders that Ruby allows.
class Thread
  def self.new(*args, &body) = __allocate.tap { |thread| thread.__send__(:initialize, *args, &body) }
  alias start new
  def self.current = $__thread || main
  def self.main = ($__main_thread ||= __allocate)
  def self.pass = (turns = 0) && __wait_until { (turns += 1) > 1 }
  def self.report_on_exception=(value)
    value
  end
  def initialize(*args, &body)
    Kernel.raise ThreadError, "must be called with a block" unless body
    __caveat("Threads here switch only when one waits. Ruby may also switch between them at other times.")
    @__fiber = Fiber.new do
      __wait_until { true }
      @__value = body.call(*args)
    rescue Exception => error
      @__error = error
    end
    ($__threads ||= []) << self
  end
  def join(timeout = nil)
    __wait_at_most(timeout) { !alive? }
    alive? ? nil : @__error ? @__error.__throw : self
  end
  def value = join && @__value
  def alive? = !@__fiber || @__fiber.alive?
  def name = @__name
  def name=(name)
    @__name = name
  end
  def report_on_exception=(value)
    value
  end
  def [](key) = __fiber_locals[key.to_sym]
  def []=(key, value)
    __fiber_locals.__store_unless_nil(key, value)
  end
  def thread_variable_get(key) = (@__variables ||= {})[key.to_sym]
  def thread_variable_set(key, value) = (@__variables ||= {}).__store_unless_nil(key, value)
  def fetch(key, *default, &block) = __fiber_locals.fetch(key.to_sym, *default, &block)
  def key?(key) = !self[key].nil?
end

class Thread::Mutex
  def initialize = nil
  def lock = owned? ? raise(ThreadError, "deadlock; recursive locking") : __wait_until { !@__owner } || __set(:@__owner, __running_fiber)
  def try_lock = !locked? && lock && true
  def unlock = owned? ? __set(:@__owner, nil) : raise(ThreadError, "Attempt to unlock a mutex which is #{locked? ? "locked by another thread/fiber" : "not locked"}")
  def locked? = !@__owner.nil?
  def owned? = __running_fiber.equal?(@__owner)
  def synchronize
    lock
    begin
      yield
    ensure
      unlock
    end
  end
end

class Thread::Queue
  def initialize(items = []) = (@__items = items.to_a.dup)
  def push(item) = @__is_closed ? raise(ClosedQueueError, "queue closed") : @__items.push(item) && self
  alias << push
  alias enq push
  def pop(never_waits = false, timeout: nil) = never_waits && empty? ? raise(ThreadError, "queue empty") : __wait_at_most(timeout) { !empty? || @__is_closed } || @__items.shift
  alias shift pop
  alias deq pop
  def close = __set(:@__is_closed, true)
  def closed? = @__is_closed || false
  def size = @__items.size
  alias length size
  def empty? = @__items.empty?
end

module Helpers
  # The main thread stands for its own root fiber.
  def __running_fiber = __fiber_current || Thread.main
  # What `Thread#[]` holds belongs to the thread's fiber, not to the thread.
  def __fiber_locals = (equal?(Thread.current) ? __running_fiber : @__fiber || self).__table(:@__locals)
  def __table(name) = __get(name) || __set(name, {}).__get(name)
  def __store_unless_nil(key, value)
    value.nil? ? delete(key.to_sym) : self[key.to_sym] = value
    value
  end
  def __wait_at_most(seconds)
    time = seconds && ($__slept ||= 0) + seconds.to_f
    __wait_until(time) { yield || (time && $__slept >= time) }
  end
  # Lets the other threads run until the block holds. `time` is when it will hold by the clock alone.
  def __wait_until(time = nil)
    until yield
      next __fiber_current.equal?($__thread.__get(:@__fiber)) ? Fiber.yield([time]) : __unsupported("Waiting inside a fiber of a thread") if $__thread
      before, times = $__wakings, [time]
      ($__threads ||= []).select!(&:alive?)
      $__threads.dup.each do |thread|
        $__thread = thread
        waits = thread.__get(:@__fiber).resume
        thread.alive? ? times << waits[0] : $__wakings = ($__wakings || 0) + 1
      ensure
        $__thread = nil
      end
      next if before != $__wakings
      $__slept = times.compact.min || __unsupported("A deadlock") unless yield
    end
    $__wakings = ($__wakings || 0) + 1
    nil
  end
end
