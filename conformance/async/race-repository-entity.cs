var repo = new Repo();
async Task Like()
{
    var post = await repo.Load(1);
    post.Likes++;
    await repo.Save(post);
}
await Task.WhenAll(Like(), Like());
Console.WriteLine((await repo.Load(1)).Likes);
class Post { public int Id { get; init; } public int Likes { get; set; } }
class Repo
{
    readonly Dictionary<int, int> rows = new() { [1] = 0 };
    public Task<Post> Load(int id) => Task.FromResult(new Post { Id = id, Likes = rows[id] });
    public async Task Save(Post post) { await Task.Delay(30); rows[post.Id] = post.Likes; }
}
