module Concern
  def self.extended(base) = base.instance_variable_set(:@dependencies, [])

  def append_features(base)
    if base.instance_variable_defined?(:@dependencies)
      base.instance_variable_get(:@dependencies) << self
      false
    else
      return false if base < self
      @dependencies.each { |dep| base.include(dep) }
      super
      base.extend const_get(:ClassMethods) if const_defined?(:ClassMethods, false)
      base.class_eval(&@included) if @included
    end
  end

  def included(base = nil, &block) = base ? super : @included = block
end

module Validations
  extend Concern
  module ClassMethods
    def validates(field, **rules) = validators << [field, rules]
    def validators = @validators ||= []
  end

  def errors
    self.class.validators.flat_map do |field, rules|
      rules.filter_map { |rule, test| "#{field} fails #{rule}" unless test === send(field) }
    end
  end
end

module Sluggable
  extend Concern
  include Validations
  included { validates :slug, format: /\A[a-z-]+\z/ }
  def slug = title.downcase.strip.tr(" ", "-").squeeze("-")
end

Article = Struct.new(:title, :stars) do
  include Sluggable
  validates :stars, type: Integer, range: 1..5
end

p Article.new("Hello  World", 3).errors, Article.new("Top 10", 7.5).errors
p Article.ancestors.take(3)
