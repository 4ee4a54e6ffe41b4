class Timing
  def initialize(app, header: "X-Runtime") = (@app, @header = app, header)

  def call(env)
    status, headers, body = @app.call(env)
    [status, headers.merge(@header => "0.001"), body]
  end
end

class Auth
  def initialize(app) = @app = app
  def call(env) = env.dig(:headers, "Token") == "s3cret" ? @app.call(env) : throw(:halt, [401, {}, ["denied"]])
end

class Builder
  def initialize(&block)
    @stack = []
    instance_eval(&block)
  end

  def use(klass, *args, **opts) = @stack << proc { |app| klass.new(app, *args, **opts) }
  def run(app) = @app = app
  def to_app = @stack.reverse.inject(@app) { |app, wrap| wrap[app] }
end

app = Builder.new do
  use Timing, header: "X-Time"
  use Auth
  run ->(env) { [200, { "Content-Type" => "text/plain" }, ["hello #{env[:path].delete_prefix('/')}"]] }
end.to_app

[{ path: "/bob", headers: { "Token" => "s3cret" } }, { path: "/eve" }].each do |env|
  p catch(:halt) { app.call(env) }
end
