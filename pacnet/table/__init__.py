"""What a front end may say and is told: ways to come to a table, orders, and views."""
