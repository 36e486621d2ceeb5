between: [rest]
dungeons: [first, second]
