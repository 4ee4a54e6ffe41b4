module Workflow
  def self.included(base) = base.extend(ClassMethods)

  module ClassMethods
    def transitions = @transitions ||= {}

    def event(name, from:, to:)
      transitions[name] = [Array(from), to]
      class_eval <<~RUBY, __FILE__, __LINE__ + 1
        def #{name}!
          raise "cannot #{name} when \#{state}" unless can_#{name}?
          @state = :#{to}
          self
        end

        def can_#{name}?
          #{Array(from).inspect}.include?(state)
        end
      RUBY
    end
  end

  def state = @state || :draft
end

class Post
  include Workflow
  event :submit, from: :draft, to: :review
  event :publish, from: :review, to: :live
  event :retract, from: %i[review live], to: :draft
end

post = Post.new
p post.submit!.publish!.state
p Post.transitions.keys.select { |e| post.send("can_#{e}?") }
begin
  post.submit!
rescue => e
  puts "#{e.class}: #{e.message}"
end
p Post.transitions
