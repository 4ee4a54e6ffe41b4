var table = new Table<Article>();
table.Rows.Add(new Article { Id = 7, Title = "Async" });
var service = new ArticleService(new Repository<Article>(table));
await Task.WhenAll(service.ViewAsync(7, 100), service.ViewAsync(7, 300));
Console.WriteLine(table.Rows[0].Views);

interface IEntity { int Id { get; } }
record Article : IEntity { public int Id { get; init; } public string Title { get; init; } = ""; public int Views { get; set; } }
class Table<T> { public List<T> Rows { get; } = []; }

interface IRepository<T> where T : IEntity
{
    Task<T> FindAsync(int id);
    Task UpdateAsync(T entity, int latency);
}

class Repository<T>(Table<T> table) : IRepository<T> where T : IEntity
{
    public Task<T> FindAsync(int id) => Task.FromResult(table.Rows.Find(row => row.Id == id)!);

    public async Task UpdateAsync(T entity, int latency)
    {
        await Task.Delay(latency);
        table.Rows[table.Rows.FindIndex(row => row.Id == entity.Id)] = entity;
    }
}

class ArticleService(IRepository<Article> articles)
{
    public async Task ViewAsync(int id, int latency)
    {
        var article = await articles.FindAsync(id);
        await articles.UpdateAsync(article with { Views = article.Views + 1 }, latency);
    }
}
