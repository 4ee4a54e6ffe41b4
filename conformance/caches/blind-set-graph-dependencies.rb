require "set"

class Task
  ALL = {}
  attr_reader :name, :needs

  def self.define(spec, &action)
    name, needs = spec.is_a?(Hash) ? spec.first : [spec, []]
    ALL[name] = new(name, Array(needs), action)
  end

  def initialize(name, needs, action) = (@name, @needs, @action = name, needs, action)

  def invoke(done = Set.new)
    return done unless done.add?(name)
    needs.each { ALL.fetch(_1).invoke(done) }
    @action&.call(self)
    done
  end
end

def task(...) = Task.define(...)

task(:clean) { |t| puts "== #{t.name}" }
task(compile: :clean) { |t| puts "== #{t.name} after #{t.needs.join}" }
task(docs: :clean) { puts "== docs" }
task default: %i[compile docs]

done = Task::ALL[:default].invoke
p done, done.superset?(Set[:docs]), (done - [:clean]).sort
