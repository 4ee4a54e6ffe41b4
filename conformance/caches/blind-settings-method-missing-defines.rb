class Settings
  def initialize(hash)
    @data = hash.transform_keys(&:to_sym)
  end

  def method_missing(name, *args)
    key = name.to_s.delete_suffix("?").to_sym
    return super unless @data.key?(key)

    self.class.send(:define_method, name) do
      value = @data[key]
      next !!value if name.end_with?("?")
      value.is_a?(Hash) ? Settings.new(value) : value
    end
    send(name)
  end

  def respond_to_missing?(name, include_private = false)
    @data.key?(name.to_s.delete_suffix("?").to_sym) || super
  end
end

s = Settings.new("db" => { "host" => "localhost", "port" => 5432 }, "debug" => nil)
3.times { puts "#{s.db.host}:#{s.db.port} debug=#{s.debug?}" }
p Settings.instance_methods(false).sort
begin
  s.cache
rescue NoMethodError => e
  p e.name, e.receiver.class
end
