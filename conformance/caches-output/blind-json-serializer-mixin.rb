require "json"

module Serializable
  def self.included(base)
    base.define_singleton_method(:from_json) { |text| new(**JSON.parse(text, symbolize_names: true)) }
  end

  def to_h = instance_variables.to_h { |v| [v.to_s.delete("@").to_sym, instance_variable_get(v)] }
  def to_json(*args) = to_h.to_json(*args)
end

class Book
  include Serializable
  def initialize(title:, year:, tags: [])
    @title, @year, @tags = title, year, tags
  end
end

books = [Book.new(title: "Metaprogramming \"Ruby\"", year: 2010, tags: %w[ruby]), Book.new(title: "POODR", year: 2012, tags: [:oo, nil])]
puts books.to_json
puts JSON.pretty_generate(books.last)
p Book.from_json('{"title":"Ruby Under a Microscope","year":2013}').to_h
begin
  Book.from_json('{"title":"x","isbn":1}')
rescue ArgumentError => e
  puts e.message
end
