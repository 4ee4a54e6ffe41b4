module HashExt
  refine Hash do
    def deep_merge(other)
      merge(other) { |_, a, b| a.is_a?(Hash) && b.is_a?(Hash) ? a.deep_merge(b) : b }
    end

    def flatten_keys(prefix = nil)
      each_with_object({}) do |(k, v), out|
        key = [prefix, k].compact.join(".")
        v.is_a?(Hash) ? out.update(v.flatten_keys(key)) : out[key] = v
      end
    end
  end
end

class Config
  using HashExt
  DEFAULTS = { log: { level: :info, tags: [] }, pool: 5 }.freeze

  def self.load(overrides) = DEFAULTS.deep_merge(overrides).flatten_keys
end

p Config.load(log: { level: :debug }, timeout: 2.5)
Config.load({}).each_pair { |k, v| puts "#{k.ljust(12, '.')}#{v.inspect}" }
p({}.respond_to?(:deep_merge))
