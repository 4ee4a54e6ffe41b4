var post = new Post();
await Task.WhenAll(post.EditTagsAsync(tags => tags.Append("linq"), 100), post.EditTagsAsync(tags => tags.Where(t => t != "draft"), 250));
Console.WriteLine(string.Join(",", post.Tags));

class Post
{
    public List<string> Tags { get; } = ["csharp", "draft"];

    public async Task EditTagsAsync(Func<IEnumerable<string>, IEnumerable<string>> edit, int latency)
    {
        var edited = edit(Tags).ToList();
        await Task.Delay(latency); // moderation
        Tags.Clear();
        Tags.AddRange(edited);
    }
}
