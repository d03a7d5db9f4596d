"""What is known of each writer's hand."""
